//! The book cannot lie: what stops a build, what only earns a note, and what may not be typed in.

use super::scratch::{FORMAT_1, Scratch};
use super::support::{contents, files, project, read, run};
use insta::{assert_snapshot, with_settings};
use regex::Regex;
use rstest::rstest;
use std::fs;
use std::path::{Path, PathBuf};

const LIES: &str = r#"{{#listing src/gone.rs}}
{{#listing src/main.rs "fn mian"}}
{{#listing src/main.rs "fn ma"}}
{{#listing src/chapters/ch04_deque.rs use}}
{{#run solve 1234}}
{{#run exit=2 says=x solve 12345 --part 1}}
{{#run exit=2 solve 1234}}
{{#run exit=2 says=repeated solve 1234}}
{{#drill drill7}}
{{#drill drill1 part=anwser}}
{{#excerpt drill3 lib.rs mod 1}}
{{#excerpt drill3 trace.snap crab 1}}
{{#excerpt drill2 trace.snap "-- move 1" 4 mark=true}}
{{#value bytes/x times=10}}
{{#value game/slow times=0}}
{{#value part3/abacus}}
{{#chart Caption x bytes/x}}
{{#bars Caption}}
{{#snapshot ch04_deque_trace first=0}}
{{#snapshot ch04_deque_trace first=99}}
{{#snapshot ch04_deque_trace same-as=ch04_deque_insides}}
{{#figure ring Caption move=0}}
{{#figure crumbs Caption move=2}}
{{#figure ring Caption mvoe=2}}
{{#is 4 rest 846752}}
{{#is 4 crab 1}}
{{#quote src/chapters/ch08_scouts/plan.rs "scouts: " 3}}
{{#claim game/slow bytes/x min=2}}
{{#claim game/slow game/fast max=3}}
{{#claim game/slow game/fast min=3.9}}
{{#claim game/slow game/fast min=0.85}}
{{#claim game/slow game/fast min=1}}
{{#claim game/slow game/fast max=5}}
{{#claim game/fast game/slow max=1.1}}
{{#claim game/fast game/fast}}
{{#claim game/slow game/fast min=5 box=Fast.}}
{{#claim script=demo compare:low:1 compare:high:1 min=2 Twice}}
{{#claim script=demo compare:low:1 Quick}}
{{#claim script=demo compare:low:2 min=1 Slow}}
{{#claim script=demo compare:share:crab min=1 Wide}}
{{#fact bend 32KiB fifth}}
{{#fact bend 1024KiB nine}}
{{#count ch07_working_set 11 labels}}
{{#profile slow-report Caption visits::crab}}
{{#step demo lunch}}
{{#simulator spiral}}
{{#include src/main.rs}}"#;

fn with_a_script() -> Scratch {
    let scratch = Scratch::with_measurements(FORMAT_1);
    scratch.write(
        "book/steps/demo.toml",
        "[compare]\nmeasure = 'time'\nlines = []\nflame_graph = 'slow-report'",
    );
    let timing = "[compare]\nmachine = ''\ncode = ''\noutput = '(half of the rounds: 1.5 to 2.0)'";
    scratch.write("book/timings/demo.toml", timing);
    scratch
}

#[test]
fn a_lie_stops_the_build_and_names_its_place() {
    let (scratch, mut errors) = (with_a_script(), String::new());
    for directive in LIES.lines() {
        let ran = scratch.fill(&format!("# Page\n\n{directive}\n"));
        assert_ne!(ran.code, 0, "{directive}");
        errors += &format!("{directive}\n{}\n\n", ran.err.trim_end());
    }
    with_settings!({ snapshot_path => "../../snapshots/book", prepend_module_to_snapshot => false }, {
        assert_snapshot!("lies", errors);
    });
}

#[rstest]
#[case::function("ch04_deque.rs \"fn take_front\"", "fn take_front(", "cups\")\n}")]
#[case::with_its_comment("ch04_deque.rs \"struct Deque\"", "/// The circle", "highest: Cup,\n}")]
#[case::step("ch04_deque.rs \"// 2. Choose\"", "// 2. Choose", "self.highest);")]
#[case::across_a_blank_line(
    "ch04_deque.rs \"// 4. Advance\"",
    "// 4. Advance",
    "\n\nMove { picked_up, destination }"
)]
#[case::wrapped_constant("ch08_scouts/plan.rs \"const BEST\"", "/// The plan", "true };")]
fn a_region_is_cut_whole_and_no_more(#[case] region: &str, #[case] start: &str, #[case] end: &str) {
    let page = Scratch::with_measurements(FORMAT_1)
        .fill(&["{{#listing src/chapters/", region, "}}"].concat());
    let listing = page.out.split("`````").nth(1).unwrap().split_once('\n').unwrap().1.trim_end();
    assert!(listing.starts_with(start) && listing.ends_with(end), "{listing}");
}

#[test]
fn a_frame_that_another_calls_is_counted_once() {
    let share = |functions| {
        let claim = ["{{#claim script=demo compare:share:", functions, " min=90 {}%}}"].concat();
        with_a_script().fill(&claim).out
    };
    assert!(share("visits::regular").ends_with("%\n"));
    assert_eq!(share("visits::regular,count"), share("visits::regular"));
}

#[rstest]
#[case("listing src/chapters/ch04_deque.rs", "exercises/ch04/src/lib.rs")]
#[case("listing src/chapters/ch01_rules/mod.rs", "exercises/ch01/src/lib.rs")]
#[case("listing src/chapters/ch05_linked_list/rc.rs", "exercises/ch05/src/rc.rs")]
#[case("listing tests/ch08_scouts.rs", "exercises/ch08/tests/main.rs")]
#[case("snapshot ch04_deque_trace", "exercises/ch04/snapshots/ch04_deque_trace.snap")]
#[case("listing src/chapters/ch09_visits/finished.rs", "src/lib.rs")]
#[case("listing src/chapters/ch11_pinch/slow/value.rs", "src/value.rs")]
#[case("listing src/chapters/engines.rs", "solutions/src/chapters/engines.rs")]
#[case(
    "listing book/workshop/tasks/labs/trails/solution/src/lib.rs",
    "exercises/trails/src/lib.rs"
)]
#[case("listing benches/first.rs", "In the checkout: benches/first.rs")]
fn a_caption_names_the_readers_file(#[case] directive: &str, #[case] caption: &str) {
    let page = Scratch::with_measurements(FORMAT_1).fill(&["{{#", directive, "}}"].concat());
    assert_eq!(page.out.split(['<', '>']).nth(4), Some(caption), "{page:?}");
}

#[rstest]
#[case::only_owners("nested", &["owns"])]
#[case::no_move("walk", &["owns", "borrows"])]
#[case::all_three("ring", &["owns", "borrows", "would own"])]
fn a_legend_lists_only_the_arrows_that_are_drawn(#[case] figure: &str, #[case] keys: &[&str]) {
    let directive = ["{{#figure boxes-", figure, " Caption}}"].concat();
    let page = Scratch::with_measurements(FORMAT_1).fill(&directive).out;
    let key = Regex::new("</i> ([^<]+)").unwrap();
    assert_eq!(Vec::from_iter(key.captures_iter(&page).map(|key| key[1].to_string())), keys);
}

#[test]
fn only_a_term_in_bold_is_bracketed_for_search() {
    let page = "## A **heading**\n\n**Predict first.** An **`Rc`** isn't `**/a/**`.\n";
    assert_snapshot!(Scratch::with_measurements(FORMAT_1).fill(page).out, @r"
    ## A **heading**

    **Predict first.** An <span hidden>⟪</span>**`Rc`**<span hidden>⟫</span> isn't `**/a/**`.
    ");
}

#[test]
fn a_test_is_listed_with_every_case_however_long() {
    let page = Scratch::with_measurements(FORMAT_1)
        .fill("{{#listing tests/program/reading.rs \"fn a_labeling_is_refused_with_the_cause\"}}");
    assert!(page.out.contains("noplayground\n#[rstest]\n#[case::two("), "{page:?}");
}

#[test]
fn no_listing_output_or_timing_is_typed_into_the_markdown() {
    let timing =
        Regex::new(r"[0-9] ?(ns|µs|ms|s|milliseconds|nanoseconds|seconds|hours)\b|[0-9]×").unwrap();
    // Stock mdBook leaves the workshop's zip among the pages.
    let is_page = |file: &PathBuf| file.extension().is_some_and(|kind| kind == "md");
    for page in files(&project("book/src")).into_iter().filter(is_page) {
        let text = read(&page);
        let fences = text
            .lines()
            .map(str::trim)
            .filter(|line| line.starts_with("```") || line.starts_with("~~~"));
        for opening in fences.step_by(2) {
            // A block of Markdown is prose, for the reader to copy.
            assert!(
                ["```sh", "```powershell", "```markdown"].contains(&opening),
                "{page:?} has a typed-in {opening} block"
            );
        }
        assert!(
            !text.contains("<pre") && !text.contains("\n\n    "),
            "{page:?} has a typed-in block"
        );
        assert_eq!(
            timing.find(&text).map(|found| found.as_str()),
            None,
            "{page:?} has a typed-in timing"
        );
    }
}

/// At zsh's prompt, `#` is an ordinary word. The rest mean something else in PowerShell, or nothing.
#[test]
fn a_command_suits_every_shell() {
    let block = Regex::new(r"(?s)```sh\n(.*?)```").unwrap();
    let (quoted, awkward) =
        (Regex::new(r#""[^"$]*""#).unwrap(), Regex::new(r"(?m)[#$*?&<\\]|^\w+=").unwrap());
    let pages = ["book/src", "book/workshop"].into_iter().flat_map(|it| files(&project(it)));
    let pages = pages.filter(|file| file.extension().is_some_and(|kind| kind == "md"));
    for page in pages.chain([project("README.md")]) {
        for (_, [commands]) in block.captures_iter(&read(&page)).map(|found| found.extract()) {
            assert!(!awkward.is_match(&quoted.replace_all(commands, "")), "{page:?}:\n{commands}");
        }
    }
}

#[test]
fn no_state_of_a_game_is_typed_into_a_chapter() {
    let (directive, circle) =
        (Regex::new(r"\{\{#.*?\}\}").unwrap(), Regex::new(r"\b[1-9]{5,9}\b").unwrap());
    let is_chapter =
        |page: &PathBuf| page.file_name().unwrap().to_string_lossy().starts_with("ch0");
    for page in files(&project("book/src")).into_iter().filter(is_chapter) {
        let prose = directive.replace_all(&read(&page), "").into_owned();
        let inputs = ["389125467", "123456789"];
        let typed = circle.find_iter(&prose).find(|found| !inputs.contains(&found.as_str()));
        assert_eq!(typed, None, "in {page:?}, check it with `{{{{#is}}}}`");
    }
}

#[test]
fn the_instructors_schedules_add_up() {
    let guide = read(project("book/src/instructors-guide.md"));
    let row = Regex::new(r"(?m)^\| (\d):(\d\d) \| (\d+) \|").unwrap();
    let mut totals: Vec<u32> = Vec::new();
    for (_, figures) in row.captures_iter(&guide).map(|row| row.extract()) {
        let [hours, minutes, length] = figures.map(|figure| figure.parse::<u32>().unwrap());
        if hours + minutes == 0 {
            totals.push(0);
        }
        let elapsed = totals.last_mut().unwrap();
        assert_eq!(60 * hours + minutes, *elapsed);
        *elapsed += length;
    }
    assert_eq!(totals, [210]);

    let timetable = Scratch::with_measurements(FORMAT_1).fill("{{#timetable}}").out;
    assert!(
        timetable.contains("| 35 | Scores and questions |\n| 1:30 | | | The end |"),
        "{timetable}"
    );
    // The half day takes up the slides from the first review.
    assert!(timetable.contains("\n| 0:08 |") && guide.contains("| 82 | review"), "{timetable}");
}

fn dead_links(book: &Path) -> Vec<String> {
    let link = Regex::new(r##"(?:href|src)="([^"#:]*)(?:#([^"=]*)|#[^"]*)?""##).unwrap();
    let mut dead = Vec::new();
    let is_page = |file: &PathBuf| {
        file.extension().is_some_and(|kind| kind == "html") && !file.ends_with("404.html")
    };
    for page in files(book).into_iter().filter(is_page) {
        for found in link.captures_iter(&read(&page)) {
            let target = if found[1].is_empty() { page.clone() } else { book.join(&found[1]) };
            let anchor = found.get(2).map(|anchor| format!("id=\"{}\"", anchor.as_str()));
            if !target.exists() || anchor.is_some_and(|anchor| !read(&target).contains(&anchor)) {
                dead.push(found[0].to_string());
            }
        }
    }
    dead
}

#[test]
fn the_book_builds_whole_with_the_workshop_in_it() {
    let scratch = Scratch::with_measurements("");
    let out = scratch.path("target/book");
    // Only Linux is sure to obey `BROWSER`, and a test must not open a real one.
    let open = cfg!(target_os = "linux").then_some("--open");
    let built = run(scratch.program().arg("book").args(open).env("BROWSER", "no-such-browser"));
    assert!(built.code == 0 && built.out.trim().ends_with("index.html"), "{built:?}");
    assert!(files(&out).iter().any(|file| file.to_string_lossy().contains("searchindex")));
    assert_eq!(dead_links(&out), [""; 0]);

    let zip = fs::File::open(out.join("crab-cups-workshop.zip")).unwrap();
    zip::ZipArchive::new(zip).unwrap().extract(scratch.path("")).unwrap();
    assert_eq!(run(scratch.program().args(["workshop", "written"])).code, 0);
    assert!(contents(&scratch.path("crab-cups-workshop")) == contents(&scratch.path("written")));

    let zip = fs::File::open(out.join("crab-cups-source.zip")).unwrap();
    zip::ZipArchive::new(zip).unwrap().extract(scratch.path("")).unwrap();
    let manual = read(project("README.md")) + &read(project("book/src/working-on-the-book.md"));
    let named = manual.split([' ', '`', '(', ')']).filter(|word| project(word).is_file());
    for file in named.chain(["Cargo.lock", ".ci/common", "tests/data/ten-moves.txt"]) {
        let zipped = fs::read(scratch.path("crab-cups").join(file));
        assert!(zipped.ok() == fs::read(project(file)).ok(), "the source zip lacks {file}");
    }
    assert!(!read(out.join(".crab-cups-book")).contains('\\'));

    fs::write(out.join("mine.html"), r#"<a href="gone.html"></a><a href="index.html#gone"></a>"#)
        .unwrap();
    assert_eq!(dead_links(&out).len(), 2);
}

#[test]
#[ignore = "builds the book twice"]
fn a_rebuild_spares_your_files_and_gives_the_same_bytes() {
    let scratch = Scratch::with_measurements("");
    let out = scratch.path("target/book");
    assert_eq!(run(scratch.program().arg("book")).code, 0);
    fs::write(out.join("mine.html"), "mine").unwrap();
    let first_build = contents(&out);
    fs::write(out.join("old-page.html"), "").unwrap();
    let as_on_windows = read(out.join(".crab-cups-book")).replace('/', "\\");
    fs::write(out.join(".crab-cups-book"), as_on_windows + "old-page.html\n").unwrap();
    assert_eq!(run(scratch.program().arg("book")).code, 0);
    assert!(contents(&out) == first_build);
}

#[test]
fn the_book_is_not_written_among_other_files() {
    let ran = run(Scratch::with_measurements("mine").program().args(["book", "--out", "."]));
    assert_eq!(ran.code, 2);
    assert_snapshot!(ran.err, @"error: cannot write the book to .: it holds files that this program did not write; give --out a new or empty folder");
}
