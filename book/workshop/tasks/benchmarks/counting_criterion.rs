/// The coach adds this to its copy of a benchmark, where it stands in for the crate of that name.
/// It is criterion with the clock taken out: what it measures is the number of moves played.
#[allow(dead_code, unused_imports, unused_macros)]
mod criterion {
    pub use ::criterion::*;
    use solutions::move_counts::MOVES;

    pub type Criterion = ::criterion::Criterion<Moves>;
    pub type Bencher<'a> = ::criterion::Bencher<'a, Moves>;

    pub mod measurement {
        pub use super::Moves as WallTime;
        pub use ::criterion::measurement::*;
    }

    pub struct Moves;

    impl measurement::Measurement for Moves {
        type Intermediate = ();
        type Value = std::time::Duration;

        fn start(&self) {
            MOVES.lock().unwrap().clear();
        }

        fn end(&self, (): ()) -> Self::Value {
            // A map from names to numbers prints as JSON.
            let moves = MOVES.lock().unwrap();
            std::fs::write(std::env::var("COACH_MOVES").unwrap(), format!("{moves:?}")).unwrap();
            self.zero()
        }

        fn add(&self, one: &Self::Value, other: &Self::Value) -> Self::Value {
            *one + *other
        }

        fn zero(&self) -> Self::Value {
            Self::Value::ZERO
        }

        fn to_f64(&self, _: &Self::Value) -> f64 {
            0.0
        }

        fn formatter(&self) -> &dyn measurement::ValueFormatter {
            ::criterion::measurement::WallTime.formatter()
        }
    }

    macro_rules! counting_group {
        (name = $name:ident; config = $config:expr; targets = $($target:path),+ $(,)?) => {
            crate::criterion::criterion_group!($name, $($target),+);
        };
        ($name:ident, $($target:path),+ $(,)?) => {
            fn $name() {
                let mut counting = ::criterion::Criterion::default()
                    .with_measurement(crate::criterion::Moves)
                    .configure_from_args();
                $($target(&mut counting);)+
            }
        };
    }
    pub(crate) use counting_group as criterion_group;
}
