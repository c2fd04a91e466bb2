# How a file's name is told from other words in a report.
extensions: >-
  py pyi pyx ipynb js jsx mjs cjs ts tsx mts cts vue svelte astro go mod sum rs java kt kts scala groovy gradle c h cc
  cpp cxx hpp hh m mm cs csproj sln fs vb swift rb rake gemspec erb php pl pm lua r R Rmd jl ex exs erl hs ml clj dart
  zig nim sol sh bash zsh fish ps1 bat cmd bats sql prisma graphql gql proto tf tfvars hcl nix cmake mk json jsonc
  json5 jsonl yaml yml toml ini cfg conf config properties env xml plist lock csv tsv md mdx mdc rst txt adoc tex html
  htm css scss sass less svg png jpg jpeg gif webp ico pdf j2 jinja hbs ejs tmpl tpl twig snap patch diff log example
  service desktop xaml razor cshtml gd tscn glsl wgsl feature po pot dockerfile parquet xlsx docx pptx mp4 mov
  webm mp3 wav woff2 ttf zip elm vim el cu cuh f90 sv vhd m4 bzl bazel podspec pbxproj xcconfig xcstrings storyboard xib
  entitlements cabal cljs cljc edn heex eex haml slim liquid njk pug styl qmd Rd sbt resx psm1 psd1 jsonnet libsonnet cue
  rego bicep avsc thrift mjml typ bib asm ino pxd pas lisp scm rkt tcl awk mli purs fsx fsproj vcxproj hlsl frag vert
  tres prefab asmdef uxml uss arb qml qrc drawio mmd puml ndjson rbs rbi jbuilder hrl gleam odin templ gotmpl mustache
  webmanifest har ics xsd xsl wsdl
bare: Makefile Dockerfile Justfile justfile Gemfile Rakefile Procfile Jenkinsfile Containerfile README CHANGELOG LICENSE
  Podfile Brewfile Caddyfile Vagrantfile Pipfile CODEOWNERS NAMESPACE DESCRIPTION Earthfile Tiltfile Fastfile
  Guardfile Dangerfile Snakefile GNUmakefile gradlew mvnw MANIFEST.in Makefile.am configure.ac go.work
dotted: env editorconfig gitattributes gitmodules gitkeep python-version tool-versions htaccess clang-format
  clang-tidy ruby-version node-version flake8 rspec mailmap
# Names of products, not of files.
products: node.js next.js vue.js react.js nuxt.js express.js three.js d3.js chart.js nest.js ember.js alpine.js
  angular.js backbone.js p5.js pdf.js highlight.js xterm.js discord.js llama.cpp whisper.cpp process.env console.log
  import.meta.env res.json response.json commander.js day.js moment.js anime.js video.js pixi.js babylon.js knockout.js
  solid.js socket.js auth.js fabric.js leaflet.js plotly.js reveal.js mermaid.js tensorflow.js transformers.js hls.js
  ethers.js web3.js passport.js knex.js fuse.js sortable.js popper.js paper.js tone.js matter.js cytoscape.js
# A code span that starts with one of these is code, not a command.
keywords: >-
  if for while def class fn func function let const var return import from export async await new type interface
  struct enum pub use as in is not try catch throw raise with static public private void int the a an no
# Words by which a report names a kind of file, with the extensions or file names that they mean.
file_kinds:
  python: py pyi
  typescript: ts tsx mts cts
  javascript: js jsx mjs cjs
  rust: rs
  golang: go
  ruby: rb
  kotlin: kt kts
  c: c h cc cpp cxx hpp hh  # "C++" is read as "C"
  csharp: cs
  elixir: ex exs
  erlang: erl hrl
  haskell: hs
  clojure: clj cljs cljc
  julia: jl
  perl: pl pm
  solidity: sol
  terraform: tf tfvars
  protobuf: proto
  powershell: ps1 psm1
  notebook: ipynb
  header: h hh hpp
  stylesheet: css scss sass less
  markdown: md mdx
  yaml: yml yaml
  shell: sh bash
  dependency: package.json pyproject.toml requirements.txt Cargo.toml go.mod Gemfile pom.xml composer.json lock
  config: yml yaml toml ini cfg conf json

# Extensions of files that can be run as they are.
scripts: py sh bash zsh js mjs cjs ts mts tsx rb php pl ps1 r R jl lua exs go swift kts sql
