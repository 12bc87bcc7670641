//! Points as SGF values.

use crate::rules::Point;

pub(super) fn read_point(value: &str) -> Option<Point> {
    let coordinate = |letter: u8| letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a');
    match *value.trim().as_bytes() {
        [x, y] => Some(Point::new(coordinate(x)?, coordinate(y)?)),
        _ => None,
    }
}

pub(super) fn point_value(point: Point) -> String {
    [point.x, point.y].into_iter().map(|coordinate| char::from(b'a' + coordinate)).collect()
}
