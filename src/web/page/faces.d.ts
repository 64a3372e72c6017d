// The server makes this module from the pictures' font: an SVG path for each piece, by its letter in a FEN.

export const FACES: Record<"hanja" | "hangul", Record<string, string>>;
