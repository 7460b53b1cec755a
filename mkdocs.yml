site_name: plaguecore
site_description: An event-sourced rules engine for four board games about the plague
strict: true
validation:
  omitted_files: warn
  anchors: warn
theme:
  name: material
  font: false
  features: [content.code.copy, navigation.sections]
hooks: [docs/hooks/cli_reference.py, docs/hooks/protocol_reference.py]
exclude_docs: |
  hooks/
  __pycache__/
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          options:
            filters: ["!^_"]
            members_order: source
            separate_signature: true
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
markdown_extensions:
  - admonition
  - attr_list
  - tables
  - toc: { permalink: true, toc_depth: 3 }
  - pymdownx.superfences
  - pymdownx.snippets: { check_paths: true }
nav:
  - Quick start: index.md
  - Guides:
      - Frontends: guides/frontends.md
      - Hosting: guides/hosting.md
      - Organisers: guides/organisers.md
      - An event by hand: guides/by-hand.md
      - Bug reports: guides/bug-reports.md
      - Testing: guides/testing.md
      - Add a game: guides/add-a-game.md
  - Games:
      - Black Death: games/black-death.md
      - Pandemic Iberia: games/iberia.md
      - Carcassonne: games/carcassonne.md
      - Orléans: games/orleans.md
      - Component packs: packs.md
      - Bots: bots.md
  - Reference:
      - Command line: cli.md
      - API: api.md
      - Protocol: protocol.md
      - Terms, sheets and findings: guides/tournament-reference.md
      - Formats and limits: formats.md
      - Architecture: architecture.md
      - Performance: performance.md
