//! Chooses moves so that the computer faces every heap, and the telling ones many times.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use smartnim_game::frontend::Dice;

use super::Style;
use crate::judge::luck_at;
use crate::rule;

/// In a huge heap, only this many takes from each end are considered.
const WIDEST_CHOICE: u64 = 100;
/// How many more times than usual a heap is visited after something odd happened there.
const VISITS_ON_SUSPICION: u32 = 12;

/// How often the computer has faced each heap, and where more should be seen.
#[derive(Clone, Debug, Default)]
pub(super) struct Wishes {
    pub faced: BTreeMap<u64, u32>,
    pub suspects: BTreeSet<u64>,
    /// Heaps where the program is known to hang, which would only cost time.
    pub shunned: BTreeSet<u64>,
    /// Half the visits to a losing heap may be in dumb games, where nothing shows it.
    pub draws_mode: bool,
}

impl Wishes {
    /// A fault of chance at 3 shows in one game of two, so 24 games miss it once in 600,000.
    fn visits_wanted(&self, heap: u64) -> u32 {
        let is_near_power = (heap.saturating_sub(1)..=heap + 2).any(u64::is_power_of_two);
        let usual = match heap {
            3 if self.draws_mode => 44,
            3 => 24,
            4 | 7 => 16,
            ..=8 => 8,
            _ if is_near_power => 5,
            _ => 1,
        };
        usual + if self.suspects.contains(&heap) { VISITS_ON_SUSPICION } else { 0 }
    }

    fn visits(&self, heap: u64) -> u32 {
        self.faced.get(&heap).copied().unwrap_or(0)
    }

    /// Grows with each visit that was wanted, so it shows whether games still achieve anything.
    pub fn progress(&self) -> u32 {
        self.faced.iter().map(|(&heap, &visits)| visits.min(self.visits_wanted(heap))).sum()
    }

    pub fn wants(&self, heap: u64) -> bool {
        self.visits(heap) < self.visits_wanted(heap) && !self.shunned.contains(&heap)
    }

    fn appeal(&self, heap: u64, dice: &mut Dice) -> f64 {
        let (visits, wanted) = (f64::from(self.visits(heap)), f64::from(self.visits_wanted(heap)));
        let need = match (self.wants(heap), self.suspects.contains(&heap)) {
            _ if self.shunned.contains(&heap) => -1.0,
            (true, true) => 4.0,
            (true, false) => 1.6 - 0.6 * visits / wanted,
            (false, _) => 0.3 / visits,
        };
        need * dice.within(&(70..=130)) as f64
    }

    fn most_appealing(&self, heaps: impl Iterator<Item = u64>, dice: &mut Dice) -> Option<u64> {
        let rated = heaps.map(|heap| (self.appeal(heap, dice), heap));
        rated.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, heap)| heap)
    }

    /// With `tests_mode`, it prefers a heap at which a winning reply is unlikely to be luck.
    pub fn choose_take(&self, heap: u64, style: Style, dice: &mut Dice, tests_mode: bool) -> u64 {
        let (most, winning) = (rule::most(heap).max(1), rule::winning_take(heap));
        match (style, winning) {
            (Style::Hold, Some(take)) if !self.shunned.contains(&(heap - take)) => take,
            (Style::Hold | Style::Explore, _) => {
                let far = most.saturating_sub(WIDEST_CHOICE).max(WIDEST_CHOICE) + 1;
                let takes = (1..=most.min(WIDEST_CHOICE)).chain(far..=most);
                // Holding on would leave the computer no win to miss.
                let takes = takes.filter(|take| {
                    Some(*take) != winning || self.suspects.contains(&(heap - take))
                });
                let lefts = takes.map(|take| heap - take);
                let is_telling =
                    |left: &u64| tests_mode && luck_at(*left).is_some_and(|luck| luck <= 0.1);
                let telling = self.most_appealing(lefts.clone().filter(is_telling), dice);
                telling.or_else(|| self.most_appealing(lefts, dice)).map_or(1, |left| heap - left)
            }
            _ => dice.within(&(1..=most)),
        }
    }

    /// A start from which the winning move leaves the 2^k − 1 that is wanted most. A program
    /// that cheats there would shake off a player who always began at the top.
    pub fn choose_start_to_hold(&self, allowed: RangeInclusive<u64>) -> u64 {
        let starts = [64, 32, 16, 8].into_iter().filter(|start| allowed.contains(start));
        let wanted = starts.filter(|start| self.wants(start - 1));
        wanted.min_by_key(|start| self.visits(start - 1)).unwrap_or(*allowed.end())
    }

    /// A start from which taking 1 leaves a heap that is wanted.
    pub fn choose_start(
        &self,
        allowed: RangeInclusive<u64>,
        dice: &mut Dice,
        tests_mode: bool,
    ) -> u64 {
        let (least, most) = allowed.into_inner();
        let least = if tests_mode { least.max(most / 2) } else { least };
        let worthy =
            |heap: &u64| self.suspects.contains(heap) || rule::winning_take(*heap).is_some();
        // Small heaps come up on the way down, unless they are what the game is for.
        let floor =
            (least..most).rev().find(|heap| self.wants(*heap) && worthy(heap)).unwrap_or(most) / 2;
        let targets =
            (least - 1..most).filter(worthy).filter(|it| *it > floor || self.suspects.contains(it));
        self.most_appealing(targets, dice).map_or(most, |target| target + 1)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use smartnim_game::frontend::Purpose;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

        #[test]
        fn every_chosen_take_is_legal(heap in prop_oneof![1..500_u64, 1..1_u64 << 49], seed: u64) {
            let mut dice = Dice::new(seed, Purpose::Simulation, 0);
            for style in [Style::Random, Style::Hold, Style::Explore] {
                let take = Wishes::default().choose_take(heap, style, &mut dice, seed % 2 == 0);
                prop_assert!(rule::is_legal(heap, take as f64));
            }
        }
    }

    #[test]
    fn returns_to_a_suspect_heap_and_avoids_a_shunned_one() {
        let mut dice = Dice::new(0, Purpose::Simulation, 0);
        let wishes = Wishes { suspects: [47].into(), shunned: [4, 5].into(), ..Wishes::default() };
        assert_eq!(wishes.choose_take(63, Style::Explore, &mut dice, false), 16);
        assert_eq!(wishes.choose_start(3..=100, &mut dice, false), 48);
        assert_eq!(wishes.choose_take(7, Style::Explore, &mut dice, false), 1);
    }
}
