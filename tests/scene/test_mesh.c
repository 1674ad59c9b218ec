#include "testing.h"
#include "vectors.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/scene/bake.h"
#include "boardwalk/scene/scene.h"

static const vec3s ORIGIN = {{0.0F, 0.0F, 0.0F}};
static const vec3s TOWARDS_VIEWER = {{0.0F, 0.0F, 1.0F}};

static const Vertex *corner(const Mesh *mesh, size_t index) {
    assert_true(mesh->indices[index] < mesh->vertex_count);
    return &mesh->vertices[mesh->indices[index]];
}

// Points to the side from which the triangle at `first` runs anticlockwise, as long as its area.
static vec3s face(const Mesh *mesh, size_t first) {
    const vec3s start = corner(mesh, first)->position;
    const vec3s one_edge = glms_vec3_sub(corner(mesh, first + 1)->position, start);
    const vec3s other_edge = glms_vec3_sub(corner(mesh, first + 2)->position, start);
    return glms_vec3_scale(glms_vec3_cross(one_edge, other_edge), 0.5F);
}

// Both the winding and the normals must face away from `inside`, and agree with each other.
static void assert_faces_away_from(const Mesh *mesh, vec3s inside) {
    assert_true(mesh->index_count > 0);
    for (size_t i = 0; i < mesh->index_count; i++) {
        const Vertex *vertex = corner(mesh, i);
        const vec3s front = glms_vec3_normalize(face(mesh, i - i % 3));
        const vec3s outward = glms_vec3_sub(vertex->position, inside);
        assert_near(glms_vec3_norm(vertex->normal), 1.0, 1e-4);
        assert_true(glms_vec3_dot(front, outward) > 0.0F);
        assert_true(glms_vec3_dot(vertex->normal, outward) > 0.0F);
        assert_true(glms_vec3_dot(vertex->normal, front) > 0.7F);
    }
}

static double area(const Mesh *mesh) {
    double sum = 0.0;
    for (size_t i = 0; i < mesh->index_count; i += 3) {
        sum += glms_vec3_norm(face(mesh, i));
    }
    return sum;
}

// By the divergence theorem, which gives the right figure only if the mesh has no holes.
static double volume(const Mesh *mesh) {
    double sum = 0.0;
    for (size_t i = 0; i < mesh->index_count; i += 3) {
        sum += glms_vec3_dot(corner(mesh, i)->position, face(mesh, i)) / 3.0;
    }
    return sum;
}

static void a_sphere_is_round_closed_and_faces_outward(void **state) {
    (void)state;
    Mesh mesh = {0};
    mesh_sphere(pen_for(&mesh), 2.0F, 48);
    assert_faces_away_from(&mesh, ORIGIN);
    assert_near(volume(&mesh), 4.0 / 3.0 * GLM_PI * 8.0, 0.3);
    for (size_t i = 0; i < mesh.vertex_count; i++) {
        assert_near(glms_vec3_norm(mesh.vertices[i].position), 2.0, 1e-5);
    }
    mesh_free(&mesh);
}

static void a_tiny_sphere_still_has_normals(void **state) {
    (void)state;
    Mesh mesh = {0};
    mesh_sphere(pen_for(&mesh), 0.02F, 8);
    assert_faces_away_from(&mesh, ORIGIN);
    mesh_free(&mesh);
}

static void a_moulding_faces_away_from_its_wall(void **state) {
    (void)state;
    Mesh mesh = {0};
    mesh_moulding(pen_for(&mesh), 2.0F, 0.3F, 0.1F, 3);
    assert_int_equal(mesh.index_count, 2 * 3 * 6);
    assert_faces_away_from(&mesh, vector(0.0F, 1.0F, 0.0F));
    mesh_free(&mesh);
}

static void a_disc_of_any_number_of_sides_is_covered_exactly_once(void **state) {
    (void)state;
    for (int32_t sides = 3; sides <= 48; sides++) {
        Mesh mesh = {0};
        mesh_disc(pen_moved(pen_for(&mesh), vector(0.0F, 0.0F, 3.0F)), 1.0F, sides);
        assert_faces_away_from(&mesh, GLMS_VEC3_ZERO);
        // The cone from the origin is 3 high, so its volume is the disc's area.
        assert_near(volume(&mesh), sides * sin(2.0 * GLM_PI / sides) / 2.0, 1e-4);
        mesh_free(&mesh);
    }
}

static void assert_tube_joins(vec3s from, vec3s to) {
    const float radius = 0.1F;
    Mesh mesh = {0};
    mesh_tube(pen_for(&mesh), from, to, radius, 8);
    assert_faces_away_from(&mesh, vector_between(from, to, 0.5F));
    for (size_t i = 0; i < mesh.vertex_count; i++) {
        const vec3s end = i < mesh.vertex_count / 2 ? from : to;
        assert_near(glms_vec3_distance(mesh.vertices[i].position, end), radius, 1e-3);
    }
    mesh_free(&mesh);
}

static void a_tube_joins_its_ends_in_any_direction(void **state) {
    (void)state;
    assert_tube_joins(ORIGIN, vector(0.0F, 2.0F, 0.0F));
    assert_tube_joins(ORIGIN, vector(0.0F, -2.0F, 0.0F));
    Random random = {2};
    for (int32_t i = 0; i < 50; i++) {
        const vec3s from = any_vector(&random, 3.0F);
        assert_tube_joins(from, any_vector(&random, 3.0F));
    }
}

static void a_lathe_faces_outward_up_to_its_tips(void **state) {
    (void)state;
    const vec2s outline[] = {{{0.0F, -2.0F}}, {{1.0F, -1.0F}}, {{1.0F, 1.0F}}, {{0.0F, 2.0F}}};
    Mesh mesh = {0};
    mesh_lathe(pen_for(&mesh), outline, COUNT_OF(outline), 12);
    assert_faces_away_from(&mesh, ORIGIN);
    mesh_free(&mesh);
}

static void a_panel_is_cut_into_pieces_that_cover_it(void **state) {
    (void)state;
    const vec3s corners[] = {ORIGIN, vector(3.0F, 0.0F, 0.0F), vector(3.0F, 2.0F, 0.0F),
                             vector(0.0F, 2.0F, 0.0F)};
    Mesh mesh = {0};
    mesh_panel(pen_for(&mesh), corners, 4, 5);
    assert_faces_away_from(&mesh, glms_vec3_negate(TOWARDS_VIEWER));
    assert_int_equal(mesh.index_count, 4 * 5 * 6);
    assert_near(area(&mesh), 6.0, 1e-5);
    mesh_free(&mesh);
}

static void a_triangle_leaves_no_sliver_at_its_tip(void **state) {
    (void)state;
    Mesh mesh = {0};
    mesh_triangle(pen_for(&mesh), (vec2s){{0.0F, 0.0F}}, (vec2s){{2.0F, 0.0F}},
                  (vec2s){{0.0F, 1.0F}});
    assert_faces_away_from(&mesh, glms_vec3_negate(TOWARDS_VIEWER));
    assert_int_equal(mesh.index_count, 3);
    assert_near(area(&mesh), 1.0, 1e-6);
    mesh_free(&mesh);
}

static void a_disc_and_a_square_show_their_picture_the_right_way_up(void **state) {
    (void)state;
    Mesh mesh = {0};
    mesh_disc(pen_for(&mesh), 2.0F, 16);
    mesh_square(pen_for(&mesh), 2.0F);
    assert_faces_away_from(&mesh, glms_vec3_negate(TOWARDS_VIEWER));
    for (size_t i = 0; i < mesh.vertex_count; i++) {
        const Vertex *vertex = &mesh.vertices[i];
        assert_near(vertex->uv.x, 0.5 + vertex->position.x / 4.0, 1e-6);
        assert_near(vertex->uv.y, 0.5 - vertex->position.y / 4.0, 1e-6);
    }
    mesh_free(&mesh);
}

static void a_pen_moves_turns_and_paints_what_it_draws(void **state) {
    (void)state;
    const vec3s centre = vector(5.0F, 0.0F, 0.0F);
    const Paint paint = paint_gloss(COLOR_BRASS);
    Mesh mesh = {0};
    const MeshPen pen = pen_turned(pen_moved(pen_for(&mesh), centre), 90.0F, GLMS_YUP);
    mesh_disc(pen_painted(pen, paint), 1.0F, 8);
    assert_faces_away_from(&mesh, ORIGIN);
    for (size_t i = 0; i < mesh.vertex_count; i++) {
        assert_near(mesh.vertices[i].position.x, centre.x, 1e-5);
        assert_same_vector(mesh.vertices[i].normal, GLMS_XUP);
        assert_memory_equal(&mesh.vertices[i].paint, &paint, sizeof paint);
    }
    mesh_free(&mesh);
}

static void drawing_more_changes_the_revision_that_the_renderer_watches(void **state) {
    (void)state;
    Mesh mesh = {0};
    mesh_disc(pen_for(&mesh), 1.0F, 8);
    const uint32_t revision = mesh.revision;
    mesh_disc(pen_for(&mesh), 2.0F, 8);
    assert_int_not_equal(mesh.revision, revision);
    mesh_free(&mesh);
}

static void assert_faces(const Mesh *mesh, vec3s direction) {
    assert_true(mesh->index_count > 0);
    for (const uint32_t *at = mesh->indices; at < mesh->indices + mesh->index_count; at += 3) {
        const Vertex *first = &mesh->vertices[at[0]];
        const vec3s facing =
            glms_vec3_crossn(glms_vec3_sub(mesh->vertices[at[1]].position, first->position),
                             glms_vec3_sub(mesh->vertices[at[2]].position, first->position));
        assert_near(glms_vec3_dot(facing, direction), 1.0, 1e-4);
        assert_near(glms_vec3_dot(first->normal, direction), 1.0, 1e-4);
    }
}

static void a_copy_keeps_its_front_when_it_is_stretched_and_mirrored(void **state) {
    (void)state;
    Mesh disc = {0};
    Mesh copy = {0};
    mesh_disc(pen_turned(pen_for(&disc), 45.0F, GLMS_YUP), 1.0F, 8);
    mesh_append(&copy, &disc,
                transform_from_axes(GLMS_VEC3_ONE, vector(-2.0F, 0.0F, 0.0F), GLMS_YUP, GLMS_ZUP));
    const vec3s front = glms_vec3_normalize(vector(-1.0F, 0.0F, 2.0F));
    assert_faces(&copy, front);
    const uint32_t revision = copy.revision;
    mesh_turn_over(&copy);
    assert_faces(&copy, glms_vec3_negate(front));
    assert_int_not_equal(copy.revision, revision);
    mesh_free(&disc);
    mesh_free(&copy);
}

static void parabola(const void *context, float u, float v, Vertex *vertex) {
    (void)context;
    (void)v;
    vertex->position = vector(u, u * u, 0.0F);
}

static void an_open_outline_is_closed_by_a_straight_edge(void **state) {
    (void)state;
    for (int32_t segments = 2; segments < 20; segments++) {
        Mesh mesh = {0};
        mesh_fill(pen_for(&mesh), segments, parabola, NULL);
        assert_faces_away_from(&mesh, glms_vec3_negate(TOWARDS_VIEWER));
        assert_near(area(&mesh), (1.0 - 1.0 / (segments * segments)) / 6.0, 1e-6);
        mesh_free(&mesh);
    }
}

static Exposure white_light_beside_a_wall_at_zero_x(const void *room, const Vertex *vertex) {
    (void)room;
    const vec3s gaps = vector(vertex->position.x, 9.0F, 0.0F);
    return (Exposure){glms_vec3_one(), bake_openness(vertex->normal, gaps, 1.0F, 0.5F)};
}

static void baking_darkens_a_corner_but_not_open_wall_or_what_glows(void **state) {
    (void)state;
    const Rect wall = {0.0F, 0.0F, 2.0F, 1.0F};
    Mesh mesh = {0};
    mesh_board(pen_for(&mesh), wall, 1, 1);
    mesh_board(pen_painted(pen_for(&mesh), paint_glow(COLOR_WHITE)), wall, 1, 1);
    bake_light(&mesh, white_light_beside_a_wall_at_zero_x, NULL);
    assert_near(color_to_linear(mesh.vertices[0].paint.color).x, 0.5, 0.01);
    assert_int_equal(mesh.vertices[1].paint.color.red, UINT8_MAX);
    assert_int_equal(mesh.vertices[4].paint.color.red, UINT8_MAX);
    mesh_free(&mesh);
}

static void the_span_of_wood_reaches_from_its_first_triangle_to_its_last(void **state) {
    (void)state;
    const Paint paints[] = {paint_matte(COLOR_SEA), paint_wood(COLOR_WOOD),
                            paint_gloss(COLOR_BRASS), paint_planks(COLOR_WOOD),
                            paint_matte(COLOR_SEA)};
    Mesh mesh = {0};
    for (size_t i = 0; i < COUNT_OF(paints); i++) {
        mesh_square(pen_painted(pen_for(&mesh), paints[i]), 1.0F);
    }
    assert_int_equal(mesh.wood.first, 6);
    assert_int_equal(mesh.wood.end, 24);
    mesh_free(&mesh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sphere_is_round_closed_and_faces_outward),
        cmocka_unit_test(a_tiny_sphere_still_has_normals),
        cmocka_unit_test(a_moulding_faces_away_from_its_wall),
        cmocka_unit_test(a_disc_of_any_number_of_sides_is_covered_exactly_once),
        cmocka_unit_test(a_tube_joins_its_ends_in_any_direction),
        cmocka_unit_test(a_lathe_faces_outward_up_to_its_tips),
        cmocka_unit_test(a_panel_is_cut_into_pieces_that_cover_it),
        cmocka_unit_test(a_triangle_leaves_no_sliver_at_its_tip),
        cmocka_unit_test(a_disc_and_a_square_show_their_picture_the_right_way_up),
        cmocka_unit_test(a_pen_moves_turns_and_paints_what_it_draws),
        cmocka_unit_test(drawing_more_changes_the_revision_that_the_renderer_watches),
        cmocka_unit_test(a_copy_keeps_its_front_when_it_is_stretched_and_mirrored),
        cmocka_unit_test(an_open_outline_is_closed_by_a_straight_edge),
        cmocka_unit_test(baking_darkens_a_corner_but_not_open_wall_or_what_glows),
        cmocka_unit_test(the_span_of_wood_reaches_from_its_first_triangle_to_its_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
