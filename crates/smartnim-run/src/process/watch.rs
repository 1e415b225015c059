//! Holds one reply to the caps on time, memory and output.

use std::time::{Duration, Instant};

use smartnim_judge::{Patience, Stop};

pub(crate) const MEMORY_CAP_MIB: u64 = 512;
pub(crate) const OUTPUT_CAP: usize = 128 * 1024;
/// How much of a flood is kept to show.
const FLOOD_SAMPLE: usize = 2048;
/// On a machine too busy to give a reply its processor time, the reply is abandoned.
const LONGEST_WAIT: Duration = Duration::from_secs(180);

/// What the processes of a run are doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Running,
    /// Blocked on reading the terminal.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    Reading,
    /// Blocked on something other than the terminal.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    Asleep,
    /// Not running; only lasting quiet can tell that it wants input.
    Unknown,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Vitals {
    pub activity: Activity,
    pub processor_time: Duration,
    pub memory_bytes: u64,
}

/// The wait for one reply.
pub(crate) struct Watch {
    patience: Patience,
    began: Instant,
    looked: Instant,
    /// The processor time at the first look. A reply that needs no look is never slow.
    baseline: Option<Duration>,
    /// How long the processes have been idle, in all and since they last did anything.
    pub idle: Duration,
    pub quiet: Duration,
}

impl Watch {
    pub fn new(patience: Patience) -> Self {
        let (now, zero) = (Instant::now(), Duration::ZERO);
        Self { patience, began: now, looked: now, baseline: None, idle: zero, quiet: zero }
    }

    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    pub fn is_due(&self, interval: Duration) -> bool {
        self.looked.elapsed() >= interval
    }

    /// Takes in a look after a wait of at most `wait`, and names the cap that is broken, if any.
    pub fn look(&mut self, vitals: Vitals, wait: Duration) -> Option<Stop> {
        // A long gap means that the checker itself was held up, perhaps with the program.
        let step = self.looked.elapsed().min(wait * 2);
        self.looked = Instant::now();
        if vitals.activity == Activity::Running {
            self.quiet = Duration::ZERO;
        } else {
            self.quiet += step;
            self.idle += step;
        }
        let baseline = *self.baseline.get_or_insert(vitals.processor_time);
        if vitals.memory_bytes > MEMORY_CAP_MIB << 20 {
            Some(Stop::OutOfMemory { mebibytes: MEMORY_CAP_MIB })
        } else if vitals.processor_time > baseline + self.patience.computing {
            Some(Stop::Spinning)
        } else if self.idle > self.patience.sleeping {
            Some(Stop::Stalled)
        } else {
            (self.elapsed() > LONGEST_WAIT).then_some(Stop::Abandoned)
        }
    }
}

/// Cuts a flood down to its first lines.
pub(crate) fn sample_flood(output: &mut Vec<u8>) {
    output.truncate(FLOOD_SAMPLE);
    output.truncate(output.iter().rposition(|&byte| byte == b'\n').unwrap_or(FLOOD_SAMPLE));
}
