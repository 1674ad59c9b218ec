// Draws the figures, as wooden bathers, and the screens, as the fronts of beach huts.
#ifndef BOARDWALK_RANGE_VIEW_SCENE_FIGURES_H
#define BOARDWALK_RANGE_VIEW_SCENE_FIGURES_H

#include "../../rules/world/figure.h"

#include "boardwalk/scene/scene.h"

typedef struct FigureMeshes {
    Mesh joint;
    Mesh limb;
    Mesh trunk;
    Mesh hut;
} FigureMeshes;

void figure_meshes_build(FigureMeshes *meshes, int32_t extra_cuts);
void figure_meshes_free(FigureMeshes *meshes);

// `origin` is where the rules' origin is in the room. Only the head is `color`.
void figure_draw(const FigureMeshes *meshes, const FigurePose *pose, vec3s origin, Color color,
                 Scene *scene);

void figure_draw_screens(const FigureMeshes *meshes, const Drill *drill, Scene *scene);

#endif
