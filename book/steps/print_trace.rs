//! Prints each move as it is played, so that a panic leaves the trace so far.
//! For a step with a `mistake`, the recorder adds a line that imports the edited engine as `Game`.

use solutions::chapters::ch01_rules::*;

fn main() {
    let cups = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut game = Game::start(&"389125467".parse().unwrap(), cups).unwrap();
    println!("started");
    for number in 1..=10 {
        let before = game.circle();
        print!("{}", describe_move(number, &before, game.play_move()));
    }
    print!("{}", describe_final(10, &game.circle()));
}
