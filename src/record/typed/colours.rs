//! The words for Black and White.

use crate::rules::Stone;

/// Reads a word in lower case: in English, Czech, Polish, Russian, Vietnamese, Chinese, Japanese or Korean.
pub fn colour(word: &str) -> Option<Stone> {
    Some(match word {
        "black" | "b" => Stone::Black,
        "white" | "w" => Stone::White,
        "černý" | "černé" | "černá" | "černého" | "cerny" => Stone::Black,
        "bílý" | "bílé" | "bílá" | "bílého" | "bily" => Stone::White,
        "czarny" | "czarne" | "czarnych" => Stone::Black,
        "biały" | "białe" | "białych" | "bialy" | "biale" => Stone::White,
        "чёрный" | "чёрные" | "чёрных" | "черный" | "черные" | "черных" => {
            Stone::Black
        }
        "белый" | "белые" | "белых" => Stone::White,
        "đen" => Stone::Black,
        "trắng" => Stone::White,
        "黑" | "黑棋" | "黑方" | "黑子" | "黒" | "黒石" | "先手" | "흑" | "흑돌" | "●" | "⚫" => {
            Stone::Black
        }
        "白" | "白棋" | "白方" | "白子" | "白石" | "后手" | "後手" | "백" | "백돌" | "○" | "⚪" => {
            Stone::White
        }
        _ => return None,
    })
}
