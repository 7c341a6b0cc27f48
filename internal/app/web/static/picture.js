// Cuts a photograph down to a token's size before it is sent.
const side = 160; // pixels

/**
 * @param {Blob} file
 * @returns {Promise<string>} the middle of the picture, as a JPEG in base 64
 */
export async function thumbnail(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const crop = Math.min(image.width, image.height);
  const brush = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  brush.fillStyle = "white";
  brush.fillRect(0, 0, side, side);
  brush.drawImage(image, (image.width - crop) / 2, (image.height - crop) / 2, crop, crop, 0, 0, side, side);
  return canvas.toDataURL("image/jpeg", 0.85).replace(/^.*,/, "");
}
