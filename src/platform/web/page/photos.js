// Turns any picture that the browser can show into one that the program can read.

// The most that is kept, so that a zoomed crop stays sharp. A phone's canvas holds little more, and
// the program needs several times the memory for a PNG that it does for a JPEG.
const MOST_JPEG_PIXELS = 4096 * 3072;
const MOST_PNG_PIXELS = 2560 * 1920;
const LONGEST_SIDE = 16384;

async function loadImage(file) {
    const image = new Image();
    image.src = URL.createObjectURL(file);
    try {
        await image.decode();
        return image;
    } catch {
        return null;
    } finally {
        URL.revokeObjectURL(image.src);
    }
}

// Null if the browser cannot read it either. It comes out upright and in sRGB, without the
// original's orientation or profile, so the program has nothing left to convert.
export async function decodePhoto({ path, file }) {
    const isPicture = file.type.startsWith("image/") || /\.(hei[cf]|avif|jxl)$/i.test(path);
    const image = isPicture ? await loadImage(file) : null;
    if (image === null) {
        return null;
    }
    // A drawing has no pixels of its own, and may have no size.
    const [width, height] = [image.naturalWidth || 1, image.naturalHeight || 1];
    const isOpaque = /\.(jpe?g|hei[cf])$/i.test(path);
    const scale = Math.min(
        Math.sqrt((isOpaque ? MOST_JPEG_PIXELS : MOST_PNG_PIXELS) / (width * height)),
        LONGEST_SIDE / Math.max(width, height),
        file.type === "image/svg+xml" ? Infinity : 1,
    );

    const canvas = document.createElement("canvas");
    canvas.width = Math.max(Math.round(scale * width), 1);
    canvas.height = Math.max(Math.round(scale * height), 1);
    const context = canvas.getContext("2d");
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, canvas.width, canvas.height);

    const encoded = await new Promise((resolve) =>
        canvas.toBlob(resolve, isOpaque ? "image/jpeg" : "image/png", 0.92),
    );
    return { path: path.replace(/\.[^./]*$/, "") + (isOpaque ? ".jpg" : ".png"), file: encoded };
}
