//! What a result was measured on.

use super::units::size;
use serde::{Deserialize, Serialize};
use std::{env, fmt, fs};
use sysinfo::{CpuRefreshKind, RefreshKind, System};

#[derive(Clone, Default, Deserialize, PartialEq, Serialize)]
pub struct Machine {
    processor: String,
    system: String,
    compiler: String,
    /// What Cargo was told to add to each call of the compiler. Formats 1 to 3 do not say.
    #[serde(default)]
    pub flags: Vec<String>,
    /// Bytes of data cache by level, from L1 up. Empty where the system does not say.
    pub caches: Vec<u64>,
}

impl Machine {
    pub fn is_unknown(&self) -> bool {
        *self == Machine::default()
    }

    pub fn this() -> Machine {
        let system =
            System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
        let brand = system.cpus().first().map_or("an unknown processor", |cpu| cpu.brand().trim());
        let count = system.cpus().len();
        let plural = if count == 1 { "" } else { "s" };
        Machine {
            processor: format!("{brand}, {count} logical processor{plural}"),
            system: format!("{} {}", env::consts::OS, env::consts::ARCH),
            compiler: env!("COMPILER").into(),
            flags: env!("COMPILER_FLAGS").split_terminator('\x1f').map(String::from).collect(),
            caches: (0..8).filter_map(data_cache).collect(),
        }
    }
}

/// Only Linux says.
fn data_cache(index: u32) -> Option<u64> {
    let folder = format!("/sys/devices/system/cpu/cpu0/cache/index{index}");
    let read = |name| fs::read_to_string(format!("{folder}/{name}")).ok();
    let kibibytes: u64 = read("size")?.trim().strip_suffix('K')?.parse().ok()?;
    (read("type")?.trim() != "Instruction").then_some(kibibytes * 1024)
}

impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.processor)?;
        for (level, &bytes) in (1..).zip(&self.caches) {
            write!(f, ", L{level} cache {}", size(bytes))?;
        }
        write!(f, "; {}; {}", self.system, self.compiler)
    }
}
