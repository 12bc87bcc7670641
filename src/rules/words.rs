//! One spelling per enum value, shared by `Display` and `FromStr`.

/// Gives a field-less enum `ALL`, `as_str`, `Display` and `FromStr`.
macro_rules! words {
    ($name:ident, $noun:literal, { $($variant:ident => $word:literal),+ $(,)? }) => {
        impl $name {
            /// Every value, in the order of declaration.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The value's name in text and in serialised data.
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.as_str())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::rules::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                match text {
                    $($word => Ok(Self::$variant),)+
                    _ => Err(Self::Err::UnknownWord { expected: $noun, word: text.to_owned() }),
                }
            }
        }
    };
}

pub(crate) use words;
