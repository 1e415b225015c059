//! What the solvers take from the machine: vector instructions and a second core. Neither changes
//! a value, and WebAssembly does without both.

/// Compiles a function once more for AVX-512 and for AVX2, and picks among them at run time.
macro_rules! vectorized {
    ($function:item) => {
        #[cfg_attr(
            target_arch = "x86_64",
            multiversion::multiversion(targets(
                "x86_64+avx512f+avx512bw+avx512vl",
                "x86_64+avx2"
            ))
        )]
        $function
    };
}
pub(super) use vectorized;

/// Roughly how many splits can be compared with one value in the time that it takes to mark one.
pub(super) const COMPARISONS_PER_MARK: usize = if cfg!(target_family = "wasm") { 1 } else { 16 };

pub(super) use threads::{for_each, on_all_cores};

#[cfg(not(target_family = "wasm"))]
mod threads {
    use std::num::NonZero;
    use std::sync::LazyLock;
    use std::thread::available_parallelism;

    use rayon_core::{ThreadPool, ThreadPoolBuilder};

    /// A block of heaps is too little work to share among more.
    const MAX_THREADS: usize = 4;

    /// There is none on a machine that has one core or refuses threads.
    static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
        let threads = available_parallelism().map_or(1, NonZero::get).min(MAX_THREADS);
        (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build().ok())?
    });

    /// Runs `work` so that its calls of [`for_each`] are shared among the cores.
    pub fn on_all_cores(work: impl FnOnce() + Send) {
        match &*POOL {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }

    /// Calls `work` on each item, in any order.
    pub fn for_each<T: Send>(items: &mut [T], work: &(impl Fn(&mut T) + Sync)) {
        if items.len() > 1 && rayon_core::current_thread_index().is_some() {
            let (left, right) = items.split_at_mut(items.len() / 2);
            rayon_core::join(|| for_each(left, work), || for_each(right, work));
        } else {
            items.iter_mut().for_each(work);
        }
    }
}

#[cfg(target_family = "wasm")]
mod threads {
    pub fn on_all_cores(work: impl FnOnce()) {
        work();
    }

    pub fn for_each<T>(items: &mut [T], work: &impl Fn(&mut T)) {
        items.iter_mut().for_each(work);
    }
}
