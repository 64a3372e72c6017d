//! Places and rectangles in pixels, from the top left.

/// A corner between pixels, so that shapes of even size centre on it exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Xy {
    pub x: i32,
    pub y: i32,
}

pub const fn xy(x: i32, y: i32) -> Xy {
    Xy { x, y }
}

impl Xy {
    pub const fn shifted(self, right: i32, down: i32) -> Xy {
        xy(self.x + right, self.y + down)
    }

    pub fn distance(self, other: Xy) -> f32 {
        ((other.x - self.x) as f32).hypot((other.y - self.y) as f32)
    }

    /// The place so many pixels along the way to another.
    pub fn towards(self, other: Xy, pixels: i32) -> Xy {
        let part = pixels as f32 / self.distance(other).max(1.0);
        let along = |length: i32| (length as f32 * part).round() as i32;
        self.shifted(along(other.x - self.x), along(other.y - self.y))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

pub const fn area(left: i32, top: i32, width: i32, height: i32) -> Area {
    Area { left, top, width, height }
}

impl Area {
    pub const fn around(centre: Xy, width: i32, height: i32) -> Area {
        area(centre.x - width / 2, centre.y - height / 2, width, height)
    }

    pub const fn right(self) -> i32 {
        self.left + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.top + self.height
    }

    pub const fn centre(self) -> Xy {
        xy(self.left + self.width / 2, self.top + self.height / 2)
    }

    pub const fn inset(self, by: i32) -> Area {
        area(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)
    }
}
