// Turns any picture that the browser can show into one that the program can read.

// In pixels. The first is CUSTOM_SIDE in Picture Slide, which keeps the square in the middle.
const SHORT_SIDE = 1200;
const LONGEST_SIDE = 2 * SHORT_SIDE;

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

// Null if the browser cannot read it either. It comes out upright, and in sRGB.
export async function decodePhoto({ path, file }) {
    const isPicture = file.type.startsWith("image/") || /\.(hei[cf]|avif|jxl)$/i.test(path);
    const image = isPicture ? await loadImage(file) : null;
    if (image === null) {
        return null;
    }
    // A drawing has no pixels of its own, and may have no size.
    const [width, height] = [image.naturalWidth || 1, image.naturalHeight || 1];
    const largest = file.type === "image/svg+xml" ? Infinity : 1;
    const scale = Math.min(SHORT_SIDE / Math.min(width, height), largest);
    const [across, down] = [Math.round(scale * width), Math.round(scale * height)];

    const canvas = document.createElement("canvas");
    canvas.width = Math.min(across, LONGEST_SIDE);
    canvas.height = Math.min(down, LONGEST_SIDE);
    const context = canvas.getContext("2d");
    context.imageSmoothingQuality = "high";
    context.drawImage(
        image,
        (canvas.width - across) >> 1,
        (canvas.height - down) >> 1,
        across,
        down,
    );

    const isOpaque = /\.(jpe?g|hei[cf])$/i.test(path);
    const encoded = await new Promise((resolve) =>
        canvas.toBlob(resolve, isOpaque ? "image/jpeg" : "image/png", 0.92),
    );
    return { path: path.replace(/\.[^./]*$/, "") + (isOpaque ? ".jpg" : ".png"), file: encoded };
}
