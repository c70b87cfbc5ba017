# The README's commands and one workshop task, in the shell that a learner would use on each system.
name: systems

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  as-a-learner:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, shell: "bash -e {0}" }
          - { system: macos-latest, shell: "zsh -e {0}" }
          - { system: windows-latest, shell: pwsh }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    defaults:
      run:
        shell: ${{ matrix.shell }}
    # PowerShell reports only the last command of a step, so each has one.
    steps:
      - uses: actions/checkout@v7
      - run: rustup default 1.95.0
      - run: cargo run -- book
      - run: cargo test
      - run: cargo run -- solve 389125467
      - run: cargo run -- trace 389125467 > my-trace.txt
      - run: cargo run -- check my-trace.txt
      - run: cargo run -- explain 389125467 --part 2 --answer 149245887792
      - run: cargo run -- workshop ../crab-cups-workshop
      - run: cargo coach ready
        working-directory: ../crab-cups-workshop
      - run: cargo coach take ch04 src
        working-directory: ../crab-cups-workshop
      - run: cargo coach take ch04 tests
        working-directory: ../crab-cups-workshop
      - run: cargo test -p ch04
        working-directory: ../crab-cups-workshop
      - run: cargo coach check ch04
        working-directory: ../crab-cups-workshop
      - run: cargo coach reset ch04
        working-directory: ../crab-cups-workshop
