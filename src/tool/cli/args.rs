//! The subcommands and their flags. The doc comments are the `--help` text.

use crate::tool::mistakes::Part;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use crab_cups::chapters::{ENGINES, EngineInfo};
use std::num::{IntErrorKind, ParseIntError};
use std::path::PathBuf;
use std::str::FromStr;

/// A short book on getting from a naive program to a fast one, and the tools that go with it.
#[derive(Parser)]
#[command(
    version,
    bin_name = "crab-cups",
    // Fixed, so that no terminal breaks an example in two, and the book shows what a reader sees.
    term_width = 80,
    after_help = "\
Examples:
  crab-cups book --open
  crab-cups solve 389125467
  crab-cups trace 32415 --moves 3
  crab-cups workshop ../my-workshop"
)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Build the book, and print where its front page is
    #[command(after_help = "Examples:\n  crab-cups book --open\n  crab-cups book --out public")]
    Book {
        /// Open it in a browser
        #[arg(long)]
        open: bool,
        /// A new or empty folder, or one that holds an earlier build
        #[arg(long, value_name = "DIR", default_value = "target/book")]
        out: PathBuf,
    },
    /// Print the answers for a labeling
    #[command(after_help = "\
Examples:
  crab-cups solve 389125467
  crab-cups solve --file input.txt --part 2
  crab-cups solve 389125467 --part 1 --moves 10 --engine deque")]
    Solve {
        #[command(flatten)]
        input: LabelingSource,
        /// Play only this part, and print the bare answer
        #[arg(long, value_parser = part())]
        part: Option<Part>,
        #[command(flatten)]
        game: GameOptions,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Print a game move by move: ten moves, unless told otherwise
    #[command(
        after_help = "Examples:\n  crab-cups trace 389125467\n  crab-cups trace 389125467 --cups 20 --moves 30"
    )]
    Trace {
        #[command(flatten)]
        input: LabelingSource,
        #[command(flatten)]
        game: GameOptions,
    },
    /// Find the first wrong move in a trace that your own program printed
    #[command(after_help = "\
Examples:
  crab-cups check my-trace.txt --labeling 389125467
  python day23.py 2>&1 | crab-cups check --labeling 389125467")]
    Check {
        /// The trace. Without it, read from a pipe
        trace_file: Option<PathBuf>,
        /// What your program played. The puzzle's form and the numbered form need none
        #[arg(long)]
        labeling: Option<String>,
    },
    /// Say whether an answer is right, and which known mistakes give it if not
    #[command(after_help = "Examples:\n  crab-cups explain 389125467 --part 2 --answer 3216999728")]
    Explain {
        #[command(flatten)]
        input: LabelingSource,
        /// The part that the answer is for
        #[arg(long, value_parser = part())]
        part: Part,
        /// What your program printed. In part 2, the two labels will do
        #[arg(long, value_name = "VALUE", allow_negative_numbers = true)]
        answer: String,
    },
    /// Write a folder of exercises and snapshot drills that stands alone
    #[command(after_help = "Examples:\n  crab-cups workshop ../my-workshop")]
    Workshop {
        /// A new or empty folder
        dir: PathBuf,
    },
    /// Turn a change in a git repository into a page to practise reviewing
    #[command(
        override_usage = "\
crab-cups review [REPOSITORY] --base <REV> --head <REV> [--fixed <REV>]
                        --out <FILE.html>",
        after_help = "\
Examples:
  crab-cups review --base main --head my-branch --out review.html
  crab-cups review --base HEAD~2 --head HEAD~1 --fixed HEAD --out review.html"
    )]
    Review {
        /// Any folder of the repository
        #[arg(default_value = ".")]
        repository: PathBuf,
        /// The branch or commit that the change starts from
        #[arg(long, value_name = "REV")]
        base: String,
        /// The change to review
        #[arg(long, value_name = "REV")]
        head: String,
        /// The same change without its bug. Its message is the explanation
        #[arg(long, value_name = "REV")]
        fixed: Option<String>,
        /// A new file, or a page that this command wrote
        #[arg(long, value_name = "FILE.html")]
        out: PathBuf,
    },
    /// Save the results of `cargo bench` as the book's measurements
    #[command(
        after_help = "Examples:\n  crab-cups export-measurements --out my-laptop.json\n  crab-cups export-measurements --out my-laptop.json --add"
    )]
    ExportMeasurements {
        /// A new file, or an earlier export
        #[arg(long, value_name = "PATH", default_value = "book/measurements.json")]
        out: PathBuf,
        /// Keep the runs that the file already has, and add this one
        #[arg(long)]
        add: bool,
    },
    /// The entry that stock mdBook calls, as `book/book.toml` tells it to
    #[command(hide = true)]
    Preprocess { supports: Vec<String> },
    /// Replay the steps in book/steps, and keep what they print. It may change in any release
    #[command(hide = true, override_usage = "cargo record [OPTIONS] [SCRIPTS]...")]
    Record {
        /// Such as ch03. Without one, all of them
        scripts: Vec<String>,
        /// Write nothing, and fail if a step's output has changed
        #[arg(long)]
        check: bool,
        /// Rewrite all the output, even where only a compiler's wording or a line number differs
        #[arg(long)]
        all: bool,
    },
    /// Take the book's timings and profiles again. It may change in any release
    #[command(hide = true, override_usage = "cargo measure [OPTIONS] [NAMES]...")]
    Measure {
        /// Groups of benchmarks, or scripts in book/steps. Without one, each group whose code has changed
        names: Vec<String>,
        /// Measure nothing, and fail if a group is out of date
        #[arg(long, conflicts_with = "names")]
        check: bool,
        /// Of a script's measurements, take only the profiles
        #[arg(long, requires = "names")]
        profiles: bool,
    },
    /// Take the snapshots of new or changed tasks, and bring the workshop's lock files up to date
    #[command(hide = true)]
    Task {
        /// Such as pr3. Without any, every task
        names: Vec<String>,
        /// Write nothing, and fail if anything is out of date
        #[arg(long)]
        check: bool,
    },
    /// Bring the workshop's lock files up to date
    #[command(hide = true)]
    Relock,
    /// The entry that the benchmarks call. It may change in any release
    #[command(hide = true)]
    KeepResult { id: String, notes: Option<String> },
}

#[derive(clap::Args)]
pub struct LabelingSource {
    /// Such as 389125467, or 3,8,9,1,2,5,4,6,7,11,10. Without it or --file, read from a pipe
    pub labeling: Vec<String>,
    /// Read the labeling from a file
    #[arg(long, value_name = "PATH", conflicts_with = "labeling")]
    pub file: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct GameOptions {
    /// Fill the circle up to this many cups
    #[arg(long, value_name = "N", value_parser = count::<u32>)]
    pub cups: Option<u32>,
    /// Play this many moves
    #[arg(long, value_name = "N", value_parser = count::<u64>)]
    pub moves: Option<u64>,
    /// The chapter's code to play with
    #[arg(long, value_name = "NAME", value_parser = engine(), default_value = EngineInfo::DEFAULT.name)]
    pub engine: &'static EngineInfo,
}

fn part() -> impl TypedValueParser<Value = Part> {
    PossibleValuesParser::new(["1", "2"])
        .map(|part| if part == "1" { Part::One } else { Part::Two })
}

fn engine() -> impl TypedValueParser<Value = &'static EngineInfo> {
    PossibleValuesParser::new(ENGINES.iter().map(|engine| engine.name))
        .map(|name| EngineInfo::named(&name).expect("clap allows only listed names"))
}

/// Ten million is easier to get right as `10_000_000` or `10,000,000`.
fn count<N: FromStr<Err = ParseIntError>>(text: &str) -> Result<N, &'static str> {
    let in_thousands = text.split(',').skip(1).all(|group| group.len() == 3);
    let separators: &[char] = if in_thousands { &['_', ','] } else { &['_'] };
    text.replace(separators, "").parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => "that number is too large",
        _ => "it takes a whole number in digits, such as 1000000, 1_000_000 or 1,000,000",
    })
}
