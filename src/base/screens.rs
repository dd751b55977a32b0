//! Which screen shows, which menu lies over it, and the way back.

use bevy::prelude::*;

use super::stages::Switching;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Menu>().init_resource::<BackStack>().add_observer(navigate);
    app.add_systems(Update, switch_screens_now.in_set(Switching));
}

#[derive(States, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[reflect(no_auto_register)]
pub(crate) enum Screen {
    #[default]
    Title,
    NewGame,
    Board,
    HowToPlay,
    HighScores,
    MyGames,
    Library,
    ChooseGame,
    Openings,
    Settings,
    Skins,
    SkinMaker,
    Cast,
    Medals,
    Lessons,
    Puzzles,
    Voyage,
    Records,
    Rival,
    Players,
    Together,
    NewRoom,
    Lobby,
    Room,
}

impl Screen {
    /// The message that names the screen.
    pub(crate) fn name_key(self) -> &'static str {
        match self {
            Self::Title => "main-menu",
            Self::NewGame => "new-game",
            Self::Board => "board-editor",
            Self::HowToPlay => "how-to-play",
            Self::HighScores => "high-scores",
            Self::MyGames => "my-games",
            Self::Library => "library",
            Self::Openings => "openings",
            Self::ChooseGame => "choose-a-game",
            Self::Settings => "settings",
            Self::Skins => "skins",
            Self::SkinMaker => "make-your-own",
            Self::Cast => "mix-and-match",
            Self::Medals => "medals",
            Self::Lessons => "lessons",
            Self::Puzzles => "puzzles",
            Self::Voyage => "voyage",
            Self::Records => "my-record",
            Self::Rival => "rival",
            Self::Players => "players",
            Self::Together => "play-together",
            Self::NewRoom => "new-room",
            Self::Lobby => "lobby",
            Self::Room => "room",
        }
    }
}

/// A pop-up. While one is open, nothing beneath it takes input.
#[derive(States, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[reflect(no_auto_register)]
pub(crate) enum Menu {
    #[default]
    None,
    Pause,
    Music,
    Export,
    PlayOn,
    DeleteGame,
    DeleteSkin,
    Keyboard,
    Island,
    Conditions,
    Resign,
    DeletePlayer,
    CallComputer,
    Emotes,
    StudyTools,
    Comment,
    Practice,
    DeleteCollection,
    DeleteLine,
}

#[derive(Event, Clone, Copy, Debug)]
pub(crate) enum Go {
    To(Screen),
    Open(Menu),
    /// To a screen, with a menu open over it.
    OpenOver(Screen, Menu),
    /// Closes the menu, or leaves the screen; on the board it opens the pause menu.
    Back,
    /// As a browser's Back button: the same, but it leaves the board too.
    #[cfg(target_family = "wasm")]
    Out,
    Exit,
}

/// The screens that led to this one.
#[derive(Resource, Default)]
pub(crate) struct BackStack(Vec<Screen>);

impl BackStack {
    pub(crate) fn leads_to(&self, screen: Screen) -> bool {
        self.0.contains(&screen)
    }

    /// For a screen that has nothing left to show.
    pub(crate) fn forget(&mut self, screen: Screen) {
        self.0.retain(|&seen| seen != screen);
    }

    /// How many steps lead back to the title.
    #[cfg(target_family = "wasm")]
    pub(crate) fn depth(&self, menu: Menu) -> usize {
        self.0.len() + usize::from(menu != Menu::None)
    }
}

/// Whether the board shows with nothing over it.
pub(crate) fn at_the_board(screen: Res<State<Screen>>, menu: Res<State<Menu>>) -> bool {
    *screen == Screen::Board && *menu == Menu::None
}

fn navigate(
    go: On<Go>,
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_menu: ResMut<NextState<Menu>>,
    mut back_stack: ResMut<BackStack>,
    mut exit: MessageWriter<AppExit>,
) {
    let (to_screen, to_menu) = match (*go, **screen, **menu) {
        (Go::To(to) | Go::OpenOver(to, _), from, _) => {
            back_stack.0.push(from);
            // Coming round to a screen again forgets the detour.
            let seen_at = back_stack.0.iter().position(|&seen| seen == to).unwrap_or(usize::MAX);
            back_stack.0.truncate(seen_at);
            // Whoever only looks at these from a game wants to come back to it.
            if from == Screen::Board && matches!(to, Screen::NewGame | Screen::Skins) {
                back_stack.forget(from);
                back_stack.0.push(from);
            }
            (to, if let Go::OpenOver(_, menu) = *go { menu } else { Menu::None })
        }
        (Go::Open(to), here, _) => (here, to),
        (Go::Back, Screen::Board, Menu::None) => (Screen::Board, Menu::Pause),
        (Go::Exit, ..) => {
            exit.write(AppExit::Success);
            return;
        }
        (_, _, Menu::None) => (back_stack.0.pop().unwrap_or_default(), Menu::None),
        (_, here, _) => (here, Menu::None),
    };
    NextState::set_if_neq(&mut next_screen, to_screen);
    NextState::set_if_neq(&mut next_menu, to_menu);
}

/// Bevy would switch at the start of the next frame; this way a click is answered in its own.
fn switch_screens_now(world: &mut World) {
    world.run_schedule(StateTransition);
}
