# `mkdocs build` writes the site to site/. Paths are those of the repository: see docs/mkdocs_hooks.py.
site_name: pytest-trigger-rules
site_description: An executable specification of Apache Airflow's trigger rules
strict: true
use_directory_urls: false
hooks: [docs/mkdocs_hooks.py]
watch: [README.md, CHANGELOG.md, CONTRIBUTING.md]

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  # Web fonts would come from another site.
  font: false
  features: [content.code.copy, navigation.footer, search.highlight]
  palette:
    - {media: "(prefers-color-scheme: light)", scheme: default}
    - {media: "(prefers-color-scheme: dark)", scheme: slate}

plugins:
  - search:
      # Punctuation is no part of a word, and `TaskGroup` is two.
      separator: '[\s\-,:;?.()\[\]"`/=]+|(?!\b)(?=[A-Z][a-z])'
      # At the default of 1,000, any heading with `task` in it beats a page that has all the words.
      fields: {title: {boost: 10}}

markdown_extensions:
  - pymdownx.superfences
  - toc:
      permalink: true
      # GitHub's anchors, so that one link serves in both places.
      slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}}

nav:
  - Start: README.md
  - docs/recipes.md
  - The rules:
      - docs/quick-reference.md
      - Each rule: [docs/rules/*.md]
      - Whole graphs: [docs/graphs/*.md]
      - docs/specification.md
      - docs/engines.md
      - docs/across-engines.md
  - Your DAGs:
      - docs/guide-dags.md
      - docs/simulating.md
      - docs/exploring.md
      - docs/why.md
      - docs/auditing.md
      - Findings: [docs/findings/*.md]
      - docs/diff.md
      - docs/reading-dags.md
      - docs/beyond-rules.md
  - Your engine:
      - docs/guide-engines.md
      - docs/checking.md
      - docs/protocol.md
      - docs/fuzzing.md
      - examples/README.md
  - Reference:
      - docs/glossary.md
      - docs/tables.md
      - docs/format.md
      - docs/api.md
      - docs/airflow.md
      - CHANGELOG.md
  - The project:
      - docs/architecture.md
      - CONTRIBUTING.md
      - docs/mutation.md
      - docs/proof.md
      - docs/speed.md
