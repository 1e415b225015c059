//! The evidence, read: how each route words the game, and the rounds of each game.

use lazy_regex::Regex;

use crate::evidence::{Answer, Basis, Evidence, Game, Purpose};
use crate::reading::{Fate, Follower, Log, Move, Reading, Round, Screen};
use crate::rule::Rule;
use crate::text::words::{COMPUTER, SPEAKER};
use crate::text::{Names, Shape, Winner, seat, winner};

/// The answers to questions for a name, one after another.
pub(crate) const NAMES: [&str; 3] = ["Alex", "Robin", "Quinn"];
/// A route's wording is learnt from its first games, so that later ones cannot change it.
const HONEST_TO_LEARN_FROM: usize = 24;
const CHEATING_TO_LEARN_FROM: usize = 12;

pub(crate) struct Study {
    pub evidence: Evidence,
    pub rule: Rule,
    pub heap_pattern: Option<Regex>,
    /// One for each route, if its heap can be read.
    pub readings: Vec<Option<Reading>>,
    /// One for each game.
    pub accounts: Vec<Account>,
}

#[derive(Default)]
pub(crate) struct Account {
    pub screens: Vec<Screen>,
    /// One for each screen, or none where the game cannot be read.
    pub rounds: Vec<Round>,
    /// How many rounds came before the first cheat.
    pub honest_rounds: usize,
    /// Whom the program names as the winner, where the game ended by the rules.
    pub named: Option<Winner>,
    /// One line of its last words says that the player has won, and another that the computer has.
    pub names_both: bool,
}

/// One round, and where it is from.
#[derive(Clone, Copy)]
pub(crate) struct Seen<'a> {
    pub game: usize,
    pub turn: usize,
    pub route: usize,
    pub round: &'a Round,
    pub screen: &'a Screen,
    /// No cheat has been typed in the game so far.
    pub is_honest: bool,
}

impl Study {
    pub fn new(mut evidence: Evidence, rule: Rule) -> Self {
        let games = std::mem::take(&mut evidence.games);
        let heap_pattern = evidence.heap_pattern.as_deref().and_then(|text| Regex::new(text).ok());
        let readings = vec![None; evidence.routes.len()];
        let mut study = Self { evidence, rule, heap_pattern, readings, accounts: Vec::new() };
        study.add(games.into_iter().map(|game| (game, Vec::new())).collect());
        study
    }

    /// Each game comes with those of its screens that were taken apart while it was played.
    pub fn add(&mut self, games: Vec<(Game, Vec<Screen>)>) {
        let known = self.accounts.len();
        for (game, mut screens) in games {
            let passages = game.passages.iter().skip(screens.len());
            screens.extend(passages.map(|passage| Screen::of(passage, self.heap_pattern.as_ref())));
            self.accounts.push(Account { screens, ..Account::default() });
            self.evidence.games.push(game);
        }
        let mut is_relearnt = Vec::new();
        for route in 0..self.readings.len() {
            let first = |purpose, count| self.games(route, purpose).take(count).collect::<Vec<_>>();
            let honest = first(Purpose::Honest, HONEST_TO_LEARN_FROM);
            let cheating = first(Purpose::Cheating, CHEATING_TO_LEARN_FROM);
            let is_news = honest.iter().chain(&cheating).any(|game| *game >= known);
            if is_news {
                let logs =
                    |games: &[usize]| games.iter().map(|game| self.log(*game)).collect::<Vec<_>>();
                let reading = Reading::learn(&logs(&honest), &logs(&cheating), &self.rule);
                let choices = &self.evidence.routes[route].choices;
                self.readings[route] = reading.filter(|it| !it.may_have_missed_a_move(choices));
            }
            is_relearnt.push(is_news);
        }
        for (route, is_relearnt) in is_relearnt.into_iter().enumerate() {
            let has_borrowed = self.borrow_reading(route);
            self.follow(route, if is_relearnt || has_borrowed { 0 } else { known });
        }
    }

    /// One `print` means the same on every route. So where a route's games are too short to show what
    /// that is, or a level plays too wildly, it is read like the route that has shown the most heaps.
    fn borrow_reading(&mut self, route: usize) -> bool {
        let openings =
            self.games(route, Purpose::Honest).map(|game| &self.accounts[game].screens[0]);
        let prompts: Vec<Shape> = openings.map(|opening| opening.prompt).collect();
        let may_lend = |reading: &&Reading| {
            reading.has_computer
                && prompts.iter().any(|prompt| reading.move_prompts.contains(prompt))
        };
        let lender = self.readings.iter().flatten().filter(may_lend).max_by_key(|it| it.heaps_seen);
        let lender = lender.filter(|lender| match &self.readings[route] {
            Some(own) => own.has_computer && own.is_overruled_by(lender),
            None => self.evidence.routes[route].level().is_some(),
        });
        let Some(lender) = lender else { return false };
        self.readings[route] = Some(lender.lent());
        true
    }

    fn follow(&mut self, route: usize, from: usize) {
        let names = self.names(route);
        for game in from..self.accounts.len() {
            let played = &self.evidence.games[game];
            if played.route != route || played.purpose == Purpose::Scouting {
                continue;
            }
            let (reading, log) = (self.readings[route].as_ref(), self.log(game));
            let rounds = reading.map(|reading| Follower::rounds_of(reading, &self.rule, &log));
            let rounds = rounds.unwrap_or_default();
            let end = rounds.iter().position(|round| round.player_won.is_some());
            let last_words = reading
                .zip(end)
                .map(|(reading, end)| reading.last_words(&log.screens[end]))
                .unwrap_or_default();
            let named = winner(&last_words, &names);
            let stated = last_words
                .lines()
                .filter(|_| named.is_none())
                .filter_map(|line| winner(line, &names));
            let stated: Vec<bool> =
                stated.filter(|winner| winner.is_stated).map(|winner| winner.is_player).collect();
            // A take at a heap that is not known for sure may have been a cheat.
            let is_cheating = played.purpose == Purpose::Cheating;
            let is_honest = |round: &&Round| match (round.take, round.heap) {
                (Some(take), Some(heap)) => self.rule.is_legal(heap, take),
                (Some(_), None) => !is_cheating,
                (None, _) => true,
            };
            let honest_rounds = rounds.iter().take_while(is_honest).count();
            let account = &mut self.accounts[game];
            (account.rounds, account.honest_rounds, account.named) = (rounds, honest_rounds, named);
            account.names_both = stated.contains(&true) && stated.contains(&false);
        }
    }

    pub fn names(&self, route: usize) -> Names {
        let Some(reading) = &self.readings[route] else { return Names::default() };
        let first = self.games(route, Purpose::Honest).take(HONEST_TO_LEARN_FROM);
        let screens: Vec<&Screen> =
            first.flat_map(|game| self.accounts[game].screens.iter().skip(1).take(1)).collect();
        let moves = || screens.iter().flat_map(|screen| reading.computers_lines(screen));
        let is_subject = |name: &str| {
            moves().any(|it| it.contains(name) && !COMPUTER.occur_in(it) && !SPEAKER.occur_in(it))
        };
        let given =
            self.evidence.routes[route].choices.iter().filter_map(|choice| match &choice.answer {
                Answer::Text(name) if NAMES.contains(&&**name) => {
                    Some((name.clone(), COMPUTER.occur_in(&choice.asked) || is_subject(name)))
                }
                _ => None,
            });
        let (computers, players): (Vec<_>, Vec<_>) =
            given.partition(|(_, is_computers)| *is_computers);
        let only = |names: &[(String, bool)]| {
            names.first().filter(|_| names.len() == 1).map(|name| name.0.clone())
        };
        // A lone question may ask the player's name "to play against the computer".
        let computer = only(&computers).filter(|_| !players.is_empty());
        Names {
            computer_says_i: moves().take(2).any(|line| SPEAKER.occur_in(line)),
            player: only(&players),
            computer: computer.or_else(|| seat(moves())),
        }
    }

    fn log(&self, game: usize) -> Log<'_> {
        let played = &self.evidence.games[game];
        let typed = self.evidence.routes[played.route].typed_heap(played.start);
        Log { typed, screens: &self.accounts[game].screens }
    }

    /// The indices of a route's games of one purpose.
    pub fn games(&self, route: usize, purpose: Purpose) -> impl Iterator<Item = usize> {
        let games = self.evidence.games.iter().enumerate();
        games
            .filter(move |(_, game)| (game.route, game.purpose) == (route, purpose))
            .map(|game| game.0)
    }

    /// The rounds of some games.
    pub fn rounds_of(&self, games: impl Iterator<Item = usize>) -> impl Iterator<Item = Seen<'_>> {
        games.flat_map(|game| {
            let (account, route) = (&self.accounts[game], self.evidence.games[game].route);
            account.rounds.iter().zip(&account.screens).enumerate().map(
                move |(turn, (round, screen))| Seen {
                    game,
                    turn,
                    route,
                    round,
                    screen,
                    is_honest: turn < account.honest_rounds,
                },
            )
        })
    }

    /// A route's games within the exercise's bounds, with and without cheats.
    pub fn usual_games(&self, route: usize) -> impl Iterator<Item = usize> {
        self.games(route, Purpose::Honest).chain(self.games(route, Purpose::Cheating))
    }

    /// The routes that lead to a game against the computer which can be read.
    ///
    /// After a guessed answer the program may be in a state that its author never meant, so such a
    /// route counts only if the computer plays on it. The same holds where the one number that was
    /// taken for the heap makes most moves illegal, and nothing else bears it out.
    pub fn judged_routes(&self) -> Vec<usize> {
        let is_judged = |route: &usize| {
            let Some(reading) = self.readings[*route].as_ref() else { return false };
            let rounds =
                self.rounds_of(self.games(*route, Purpose::Honest).take(HONEST_TO_LEARN_FROM));
            let (mut legal, mut illegal, mut unexplained) = (0, 0, 0);
            for Seen { round, .. } in rounds.filter(|seen| seen.is_honest && seen.turn > 0) {
                match round.reply.map(|reply| reply.legal_take(&self.rule)) {
                    Some(Some(_)) => legal += 1,
                    Some(None) => illegal += usize::from(round.faced > Some(3)),
                    None => unexplained += usize::from(round.is_unexplained()),
                }
            }
            let is_guessed = self.evidence.routes[*route].has(Basis::Guess);
            let is_borne_out = !is_guessed && reading.shows(crate::reading::Role::ComputersTake);
            reading.has_computer
                && unexplained * 4 <= legal + illegal
                && (illegal <= legal * 2 || is_borne_out)
                && (legal > 0 || !is_guessed)
        };
        (0..self.readings.len()).filter(is_judged).collect()
    }
}

impl Seen<'_> {
    /// The computer's move, where only legal play has led up to it.
    pub fn fair_reply(&self) -> Option<Move> {
        let is_fair = self.is_honest && matches!(self.round.fate, None | Some(Fate::Played));
        self.round.reply.filter(|_| is_fair)
    }
}
