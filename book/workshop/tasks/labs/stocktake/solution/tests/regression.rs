use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static COMPARISONS: AtomicUsize = AtomicUsize::new(0);

#[derive(Clone, Eq, PartialOrd, Ord)]
struct Counted(u32);

impl PartialEq for Counted {
    fn eq(&self, other: &Counted) -> bool {
        COMPARISONS.fetch_add(1, Relaxed);
        self.0 == other.0
    }
}

impl Hash for Counted {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[test]
fn a_box_needs_only_a_few_comparisons() {
    let ordered = Vec::from_iter((0..1_000).map(Counted));
    let delivered = Vec::from_iter((500..1_500).map(Counted));
    stocktake::stocktake(&ordered, &delivered);
    let comparisons = COMPARISONS.load(Relaxed);
    assert!(comparisons < 20_000, "{comparisons} comparisons");
}
