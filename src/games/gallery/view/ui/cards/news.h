// What a stage's result means for the player: a record, a secret, another stage.
#ifndef BOARDWALK_GALLERY_VIEW_UI_CARDS_NEWS_H
#define BOARDWALK_GALLERY_VIEW_UI_CARDS_NEWS_H

#include "../../view.h"

enum {
    MAX_NEWS_LINES = 3,
};

typedef struct NewsLine {
    const char *id; // Of its widget.
    Phrase text;
    bool is_good;
} NewsLine;

typedef struct News {
    NewsLine lines[MAX_NEWS_LINES];
    size_t count;
} News;

// Of a level that has ended.
News news_of(const ViewContext *context, const GalleryState *ended);

// How far a level is from its next medal. It must not have won gold.
Phrase news_of_shortfall(Gallery gallery, int32_t level);

// Whether this run, of the Midway, won its stage's first medal at any difficulty.
bool news_is_first_medal(const ViewContext *context);

#endif
