//! What the rules that split a heap have in common.

/// Makes a rule of a type whose method `game` gives its `Splitter`. The braces hold the methods of
/// `Definition` that are the rule's own. A macro, since `HeapGame` has the one blanket
/// implementation of `Solver` that there can be.
macro_rules! splitting_rule {
    (impl<$life:lifetime> $rule:ty { $($own:item)* }) => {
        const _: () = {
            use $crate::theory::{Progress, Solver, State, Visit};
            use $crate::{Move, PositionError, Reason, Takes};

            impl<$life> $crate::definition::Definition<$life> for $rule {
                $($own)*

                fn takes(&self, heap: u64) -> Takes<$life> {
                    self.game().end_takes(heap)
                }

                fn splitter(&self) -> Option<&$life $crate::splitting::Splitter> {
                    Some(self.game())
                }
            }

            impl<$life> Solver for $rule {
                fn winning_move(&self, state: State) -> Option<Move> {
                    self.game().winning_move(state)
                }

                fn each_winning_move(&self, state: State, visit: Visit) -> std::ops::ControlFlow<()> {
                    self.game().each_winning_move(state, visit)
                }

                fn reason(&self, state: State) -> Reason {
                    self.game().reason(state)
                }

                fn prepare(&self, heaps: &[u64], progress: Progress) -> Result<(), PositionError> {
                    self.game().prepare(heaps, progress)
                }

                fn grundy_value(&self, heap: u64) -> Option<u64> {
                    self.game().value(heap).try_into().ok()
                }
            }
        };
    };
}

pub(crate) use splitting_rule;
