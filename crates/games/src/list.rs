//! Turns the list of card games in `lib.rs` into the types that can hold any of them.

/// Declares the card games. Each line is `Game(its variant of Rules) in folder`.
macro_rules! card_games {
    ($($(#[$mark:meta])* $game:ident($rules:ident) in $folder:ident,)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize, ts_rs::TS)]
        #[serde(rename_all = "kebab-case")]
        pub enum CardGame {
            $($(#[$mark])* $game,)*
        }

        /// One table's house rules. Files store them as their bare fields, which must tell the card games apart.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize, ts_rs::TS)]
        #[serde(untagged)]
        pub enum Rules {
            $($rules($folder::Rules),)*
        }

        /// What a viewer sees in the middle of the table.
        #[derive(Clone, Debug, PartialEq, serde::Serialize, ts_rs::TS)]
        #[serde(tag = "game", rename_all = "kebab-case")]
        pub enum Scene {
            $($game($folder::Scene),)*
        }

        /// The state of whichever card game is being played.
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum AnyState {
            $($rules(<$folder::Rules as Definition>::State),)*
        }

        impl CardGame {
            pub const ALL: [Self; [$(Self::$game),*].len()] = [$(Self::$game),*];

            pub fn facts(self) -> Facts {
                match self {
                    $(Self::$game => $folder::Rules::FACTS,)*
                }
            }

            /// Every mix of house rules, in the order of the tables. The first is the standard one.
            pub fn standard_order(self) -> Vec<Rules> {
                match self {
                    $(Self::$game => $folder::Rules::standard_order().into_iter().map(Rules::$rules).collect(),)*
                }
            }

            /// Another order in which neighbours differ as much.
            pub fn shuffled_order(self, rng: &mut impl rand::Rng) -> Vec<Rules> {
                match self {
                    $(Self::$game => $folder::Rules::shuffled_order(rng).into_iter().map(Rules::$rules).collect(),)*
                }
            }

            /// A question for the debrief, which these tables answer as differently as can be. They all play this game.
            pub fn question(self, tables: &[Rules]) -> Question {
                match self {
                    $(Self::$game => {
                        let own = |rules: &Rules| if let Rules::$rules(rules) = rules { Some(*rules) } else { None };
                        $folder::Rules::question(&tables.iter().filter_map(own).collect::<Vec<_>>())
                    })*
                }
            }
        }

        impl Rules {
            pub fn card_game(self) -> CardGame {
                match self {
                    $(Self::$rules(_) => CardGame::$game,)*
                }
            }

            /// The cards to point out to a player who has learnt these rules.
            pub fn hint(self, view: &View) -> Hint {
                match self {
                    $(Self::$rules(rules) => rules.hint(view),)*
                }
            }

            /// What a player may not see for themselves of how these rules bear on the game.
            pub fn explain(self, view: &View) -> Option<Explanation> {
                match self {
                    $(Self::$rules(rules) => rules.explain(view),)*
                }
            }

            pub(crate) fn deal(self, setup: &Setup, context: &mut game_state::StepContext) -> AnyState {
                match self {
                    $(Self::$rules(rules) => AnyState::$rules(rules.deal(setup, context)),)*
                }
            }

            pub(crate) fn bot(self, level: bots::Level, seat: Seat, view: &View, rng: &mut impl rand::Rng) -> Action {
                match (self, &view.scene) {
                    $((Self::$rules(rules), Scene::$game(scene)) => rules.bot(level, seat, view, scene, rng),)*
                    _ => bots::at_random(view, rng),
                }
            }
        }

        impl AnyState {
            pub(crate) fn game(&self) -> &dyn game_state::GameState {
                match self {
                    $(Self::$rules(state) => state,)*
                }
            }

            pub(crate) fn game_mut(&mut self) -> &mut dyn game_state::GameState {
                match self {
                    $(Self::$rules(state) => state,)*
                }
            }
        }
    };
}

pub(crate) use card_games;
