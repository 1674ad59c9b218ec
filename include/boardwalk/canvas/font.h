// The fonts that text is set in: each is a typeface at one size.
#ifndef BOARDWALK_CANVAS_FONT_H
#define BOARDWALK_CANVAS_FONT_H

typedef enum Font {
    FONT_SMALL,
    FONT_BODY,
    FONT_LARGE,
    FONT_SIGN, // The display face, for titles.
    FONT_COUNT,
} Font;

#endif
