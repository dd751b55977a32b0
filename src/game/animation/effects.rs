//! The flourishes over the board. Each is an entity with a timer; `ui/effects` draws it as far as its timer has come.

use std::time::Duration;

use bevy::prelude::*;
use rules::{BySide, Side, Square};
use skins::Signature;

use super::payoff::{Haul, Line, Payoff};
use super::timing;
use crate::base::{Animating, Screen};
use crate::game::validation::{BoardRewound, Mode, Session, SessionStarted};
use crate::services::saving::Prefs;
use crate::services::skin::Theme;
use crate::widgets::input::Activity;

/// However fast the moves come, nothing flashes more than three times a second.
const LEAST_GAP: Duration = Duration::from_millis(350);

#[derive(Component)]
#[require(Animating)]
pub(crate) struct Effect {
    pub(crate) kind: EffectKind,
    /// Whose colours it has.
    pub(crate) side: Side,
    timer: Timer,
}

#[derive(Clone)]
pub(crate) enum EffectKind {
    Ripple(Square),
    Trail(Line),
    Sparks(Line),
    Burst(Square),
    /// Such as "+14".
    Count(Square, u16),
    /// An arm shoots along the line.
    Stretch(Line),
    /// It spreads from the line's start to its end.
    Dome(Line),
    Corner(Square),
    Lead,
    /// Its side has to pass.
    Pass,
    WipeOut(Square),
    /// The last skin's discs, which the new ones replace from the centre outwards.
    NewSkin(BySide<Handle<Image>>),
}

impl EffectKind {
    pub(crate) fn name(&self) -> &'static str {
        self.name_and_seconds().0
    }

    fn name_and_seconds(&self) -> (&'static str, f32) {
        match self {
            Self::Ripple(_) => ("Ripple", 0.5),
            Self::Trail(_) => ("Trail", 0.7),
            Self::Sparks(_) => ("Sparks", 0.95),
            Self::Burst(_) => ("Burst", 0.7),
            Self::Count(..) => ("Count", 1.15),
            Self::Stretch(_) => ("Stretch", 0.7),
            Self::Dome(_) => ("Dome", 0.85),
            Self::Corner(_) => ("Corner", 1.15),
            Self::Lead => ("Lead", 1.15),
            Self::Pass => ("Pass", 1.15),
            Self::WipeOut(_) => ("Wipe-out", 1.15),
            Self::NewSkin(_) => ("New skin", 0.55),
        }
    }
}

impl Effect {
    fn bundle(kind: EffectKind, side: Side, prefs: &Prefs) -> impl Bundle + use<> {
        let (name, seconds) = kind.name_and_seconds();
        let timer = Timer::from_seconds(seconds * timing::stretch(prefs.animation), TimerMode::Once);
        (Name::new(name), Self { kind, side, timer }, DespawnOnExit(Screen::Board))
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        self.timer.fraction()
    }
}

/// Any press skips them, and is still used for whatever it was meant for.
pub(super) fn advance_effects(
    mut effects: Query<(Entity, &mut Effect)>,
    mut activity: MessageReader<Activity>,
    (mut started, mut rewound): (MessageReader<SessionStarted>, MessageReader<BoardRewound>),
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let presses = activity.read().filter(|&&activity| activity == Activity::Press).count();
    let is_skipped = presses + started.read().count() + rewound.read().count() > 0;
    for (entity, mut effect) in &mut effects {
        if effect.timer.tick(time.delta()).is_finished() || is_skipped {
            commands.entity(entity).despawn();
        }
    }
}

pub(super) fn spawn_effects(
    mut payoffs: MessageReader<Payoff>,
    (session, theme, prefs): (Res<Session>, Res<Theme>, Res<Prefs>),
    time: Res<Time<Real>>,
    mut last_at: Local<Option<Duration>>,
    mut commands: Commands,
) {
    let Some(payoff) = payoffs.read().last() else { return };
    if timing::stretch(prefs.animation) == 0.0 || last_at.is_some_and(|at| time.elapsed() < at + LEAST_GAP) {
        return;
    }
    *last_at = Some(time.elapsed());
    let mut effects = vec![(EffectKind::Ripple(payoff.played.square), payoff.played.side)];
    if session.mode() == Mode::Play && !theme.skin.is_quiet() {
        effects.extend(for_the_capture(payoff, &theme).into_iter().map(|kind| (kind, payoff.played.side)));
        effects.extend(for_the_feat(payoff));
    }
    // With reduced motion, the number is left, and stands still.
    effects.retain(|(kind, _)| !prefs.reduced_motion || matches!(kind, EffectKind::Count(..)));
    for (kind, side) in effects {
        commands.spawn(Effect::bundle(kind, side, &prefs));
    }
}

fn for_the_capture(payoff: &Payoff, theme: &Theme) -> Vec<EffectKind> {
    let (played, mut kinds) = (payoff.played, Vec::new());
    if payoff.haul >= Haul::Fair {
        kinds.extend(payoff.lines().map(EffectKind::Trail));
    }
    if payoff.haul >= Haul::Big {
        kinds.push(EffectKind::Count(played.square, played.flips.len()));
    }
    if payoff.gainer() != played.side {
        return kinds;
    }
    if payoff.haul >= Haul::Big {
        kinds.extend(payoff.lines().map(EffectKind::Sparks).chain([EffectKind::Burst(played.square)]));
    }
    let is_among_the_best = payoff.haul == Haul::Huge || (payoff.is_corner && payoff.haul >= Haul::Fair);
    if let Some(longest) = payoff.lines().max_by_key(|line| line.length()).filter(|_| is_among_the_best) {
        kinds.extend(match theme.flair[played.side].signature {
            Some(Signature::Stretch) => Some(EffectKind::Stretch(longest)),
            Some(Signature::Dome) => Some(EffectKind::Dome(longest)),
            _ => None,
        });
    }
    kinds
}

/// One at most, since each has words on the board.
fn for_the_feat(payoff: &Payoff) -> Option<(EffectKind, Side)> {
    let (square, side) = (payoff.played.square, payoff.played.side);
    let wipe_out = payoff.is_wipe_out.then_some((EffectKind::WipeOut(square), side));
    let corner = (payoff.is_corner && payoff.gainer() == side).then_some((EffectKind::Corner(square), side));
    let pass = payoff.after.passed().map(|passer| (EffectKind::Pass, passer));
    let lead = payoff.new_leader.filter(|_| payoff.after.turn().is_some()).map(|leader| (EffectKind::Lead, leader));
    wipe_out.or(corner).or(pass).or(lead)
}

pub(super) fn ripple_new_skin(
    theme: Res<Theme>,
    prefs: Res<Prefs>,
    screen: Res<State<Screen>>,
    mut worn: Local<Option<BySide<Handle<Image>>>>,
    mut commands: Commands,
) {
    let pieces = BySide::from_fn(|side| theme.piece(side).clone());
    if let Some(old) = worn.replace(pieces).filter(|_| *screen == Screen::Board && prefs.allow_flourishes()) {
        commands.spawn(Effect::bundle(EffectKind::NewSkin(old), Side::White, &prefs));
    }
}
