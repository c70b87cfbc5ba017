use crate::support::{after_one_move, example, insides};
use crab_cups::chapters::ch01_rules::*;
use crab_cups::chapters::ch06_successor_array::SuccessorArray;
use crab_cups::chapters::ch07_memory_wall::shuffled;
use crab_cups::chapters::ch08_scouts::{PlainScouts, Plan, Scouts, walk};
use insta::{assert_snapshot, with_settings};
use rstest::rstest;

#[test]
fn each_scout_fills_its_row() {
    let mut buffer = [10, 0, 0, 20, 0, 0];
    walk(&mut buffer, 3, |cup| cup + 1);
    assert_eq!(buffer, [10, 11, 12, 20, 21, 22]);
}

#[test]
fn the_scouts_take_turns() {
    let mut loaded = Vec::new();
    walk(&mut [10, 0, 0, 20, 0, 0, 30, 0, 0], 3, |cup| {
        loaded.push(cup);
        cup + 1
    });
    assert_eq!(loaded, [10, 20, 30, 11, 21, 31], "no scout may take two steps in a row");
}

#[rstest]
#[case::one_below("389125467", "289154673")]
#[case::skips_one_held_cup("548912367", "123489675")]
#[case::skips_all_three("543219876", "143298765")]
#[case::wraps_below_1("123456789", "567892341")]
#[case::skips_and_wraps("289154673", "546789132")]
#[case::five_cups("32415", "52413")]
fn one_move(#[case] before: &str, #[case] after: &str) {
    assert_eq!(after_one_move::<PlainScouts>(before), after);
}

#[test]
fn ten_moves() {
    let mut game: PlainScouts = example(9);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch08_scouts_trace", trace(&mut game, 10));
    });
}

#[test]
fn ten_moves_inside() {
    let mut game = example::<PlainScouts>(9).with_scouts(1, 1);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch08_scouts_insides", insides(&mut game));
    });
}

#[rstest]
#[case::as_shipped(300_000, 24, 100)]
#[case::a_route_that_is_often_stale(5_000, 8, 20)]
fn scouts_never_change_the_game(
    #[case] cups: u32,
    #[case] scouts: u8,
    #[case] moves_per_crumb: u16,
) {
    let labeling = Labeling::new(shuffled(cups, 1)).unwrap();
    let mut scouted =
        PlainScouts::start(&labeling, cups).unwrap().with_scouts(scouts, moves_per_crumb);
    let mut array = SuccessorArray::start(&labeling, cups).unwrap();
    for _ in 0..500_000 {
        assert_eq!(scouted.play_move(), array.play_move());
    }
    assert!(scouted.right_guesses() > 0, "no move took the route");
}

#[test]
fn right_predictions_in_part_2() {
    let mut game = example::<PlainScouts>(1_000_000);
    let mut table = String::from("stage  right\n");
    for stage in 1..=10 {
        let before = game.right_guesses();
        game.play(1_000_000);
        table += &format!("{stage:5}  {:4}%\n", (game.right_guesses() - before) / 10_000);
    }
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch08_predictions", table);
    });
    assert_eq!(game.after_cup_one(2), [934_001, 159_792]);
}

// The rest are for the tuned engine.

const ALWAYS_OUT: Plan = Plan { only_when_needed: false, ..Plan::BEST };

/// Whether the scouts have written down any of the way ahead.
fn has_a_route(game: &Scouts) -> bool {
    !game.insides().contains("route []")
}

#[rstest]
#[case::as_shipped(300_000, Plan::BEST)]
#[case::only_warming_the_cache(50_000, Plan { follow_route: false, ..ALWAYS_OUT })]
#[case::the_least_that_a_plan_can_ask(1_000, Plan { scouts: 0, moves_per_crumb: 0, ..ALWAYS_OUT })]
fn no_plan_changes_the_game(#[case] cups: u32, #[case] plan: Plan) {
    let labeling = Labeling::new(shuffled(cups, 1)).unwrap();
    let mut scouted = Scouts::with_plan(&labeling, cups, plan).unwrap();
    let mut array = SuccessorArray::start(&labeling, cups).unwrap();

    scouted.play(500_000);
    array.play(500_000);
    assert!(has_a_route(&scouted), "the scouts never ran, so this would test nothing");
    for _ in 0..5_000 {
        assert_eq!(scouted.play_move(), array.play_move());
    }
    assert!(scouted.circle() == array.circle());
}

#[rstest]
#[case::a_million_moves(1_000_000, 126)]
#[case::two_million_moves(2_000_000, 32_999_175)]
fn a_million_cups(#[case] moves: u64, #[case] product: u64) {
    let mut game: Scouts = example(1_000_000);
    game.play(moves);
    assert_eq!(product_after_one(&game), product);
}

#[test]
fn part_2() {
    let mut game: Scouts = example(1_000_000);
    game.play(4_000_000);
    assert!(!has_a_route(&game), "the scouts should wait while the circle is orderly");
    game.play(6_000_000);
    assert!(has_a_route(&game));
    assert_eq!(game.after_cup_one(2), [934_001, 159_792]);
}

/// A poor route costs only time, so no answer would reveal it.
#[rstest]
#[case::as_shipped(Plan::BEST)]
#[case::pointers_close_together(Plan { moves_per_crumb: 8, ..Plan::BEST })]
fn the_route_holds_most_of_the_cups_ahead_in_order(#[case] plan: Plan) {
    let labeling = Labeling::new(shuffled(300_000, 2)).unwrap();
    let mut game = Scouts::with_plan(&labeling, 300_000, plan).unwrap();
    game.play(400_000);
    let mut longest = 0;
    for _ in 0..10 {
        game.play(1_000);
        let insides = game.insides();
        let route = insides.split(['[', ']']).nth(1).unwrap();
        let route: Vec<u32> = route.split(", ").map(|cup| cup.parse().unwrap()).collect();
        let mut circle = game.circle().into_iter().take(route.len() * 2 + 200);
        assert!(route.iter().all(|&cup| circle.any(|ahead| ahead == cup)));
        longest = longest.max(route.len());
    }
    let half_a_trip = 2 * usize::from(plan.moves_per_crumb) * usize::from(plan.scouts);
    assert!(longest > half_a_trip, "every scout should add to the route");
}

#[rstest]
#[case::the_largest_that_fits_in_cache(50_000, false)]
#[case::one_cup_more(50_001, true)]
fn scouts_stay_home_on_a_small_circle(#[case] cups: u32, #[case] go_out: bool) {
    let labeling = Labeling::new(shuffled(cups, 3)).unwrap();
    let mut game = Scouts::start(&labeling, cups).unwrap();
    game.play(10_000);
    assert_eq!(has_a_route(&game), go_out);
}
