# frozen_string_literal: true

require_relative "zones"

RSpec.describe CreatureCore::Practice::Zone do
  include PracticeZones

  let(:example) { File.read(described_class::EXAMPLE) }

  def refuse(message) = raise_error(CreatureCore::Practice::ZoneError, a_string_including(message))

  def hunt_in(zone)
    session = CreatureCore::Practice::Session.new(game: :gs, zone:)
    session.login + Array.new(50) { session.command(session.next_command) }.join
  end

  # What to replace, what with, and the report for the line where the replacement starts.
  [
    ["sentry:\n    - { from: 6", "sentry:\n    - { from: 7", "schedules.sentry: has a gap: nothing covers hour 6"],
    ["from: 22, to: 6", "from: 21, to: 6", "schedules.sentry.2: hour 21 is covered twice"],
    ["down: cave", "down: cvae", 'rooms.ridge.exits.down: unknown room "cvae"; did you mean cave?'],
    ["claimed: true", "clamied: true", 'rooms.gate.clamied: unknown key "clamied"; did you mean claimed?'],
    ["clusters:", "clustres:", 'clustres: unknown key "clustres"; did you mean clusters?'],
    ["version: 2", "version: 3", "version: this creature_core reads versions up to 2"],
    ["{ to: hunt, game: dr", "{ to: Stow, game: dr", "replies.11: this command has a reply already"],
    ["to: group, game: gs", "to: group, game: gsiv", 'replies.1.game: unknown game "gsiv"'],
    ["version: 2\n", "", "version is missing"],
    ["health: 20, ", "", "species.rabbit: health is missing"],
    ["start: gate", "start: !ruby/object:File {}", "start: YAML tags are not allowed"],
    ["start: gate", "start: *gate", "start: YAML aliases are not allowed"],
    ["start: gate", "name: Again", "name: this key is given twice"],
    ["start: gate", "start: a: b", "mapping values are not allowed"],
    ["start: gate", "start: #{"[" * 50}#{"]" * 50}", "nested more than 16 deep"],
    ["start: gate", "---\nstart: gate", "a zone is one YAML document"],
    ["name: Practice Meadow", "name: #{"x" * 201}", "name: expected 1 to 200 ASCII characters"],
    ["health: 20", "health: 2.5", "species.rabbit.health: expected a whole number in 1..100000"],
    ["claimed: true", "claimed: perhaps", "rooms.gate.claimed: expected true or false"],
    ["[yawns.]", "[#{"a, " * 1001}]", "schedules.herder.2.emotes: expected a list of 1 to 1000 items"],
    ["rooms:\n", "rooms:\n#{Array.new(1000) { "  r#{_1}: { title: R }\n" }.join}", "rooms: has more than 1000 entries"],
    ["clusters:\n", "clusters:\n  - { room: brook, species: wolf, most: 5000 }\n", "clusters: holds more than 5000"],
    ["room: warren, species", "room: gate, species", "clusters.1: gate is claimed"],
    ["troll, most: 1", "troll, most: 1, every: 5", "clusters.4: monsters are not replenished"],
    ["{ gatekeeper:", "{ porter:", 'residents.herder.related.porter: unknown resident "porter"']
  ].each do |before, after, report|
    it "reports #{report}" do
      line = example[0, example.index(before)].count("\n") + 1
      expect { load_zone(example.sub(before, after)) }.to refuse("zone.yml:#{line}: #{report}")
    end
  end

  it "gives the same hunt from a file of version 1, which may have no replies" do
    first_version = example.sub("version: 2", "version: 1")
    expect(hunt_in(load_zone(first_version.sub(/^replies:.*/m, "")))).to eq hunt_in(described_class.load)
    expect { load_zone(first_version) }.to refuse("replies: this needs version: 2")
  end

  { true => ['"true"', "true", "True", "TRUE", "yes", "On"],
    false => ["'false'", "false", "False", "FALSE", "No", "off"] }.each do |meant, spellings|
    it "reads #{spellings.join(", ")} as #{meant}" do
      zones = spellings.map { |word| load_zone(example.sub("claimed: true", "claimed: #{word}")) }
      expect(zones.map { _1.start.claimed }).to all be meant
    end
  end

  it "reads numbers as YAML does, but in base ten after a zero, and in quotes too" do
    read = ["1_000", "0x10", "+7", "010", "08", '"25"'].map do |number|
      load_zone(example.sub("health: 20", "health: #{number}")).clusters.first.species.health
    end
    expect(read).to eq [1000, 16, 7, 10, 8, 25]
  end

  ["0x_", "2027-01-16", "':yes'", "~", "[true]", "1.0"].each do |odd|
    it "takes #{odd} for neither true, false nor a number" do
      expect { load_zone(example.sub("claimed: true", "claimed: #{odd}")) }.to refuse("expected true or false")
      expect { load_zone(example.sub("health: 20", "health: #{odd}")) }.to refuse("expected a whole number")
    end
  end

  it "keeps as text a key or a title that YAML would take for something else" do
    zone = load_zone("{ version: 1, name: 010, start: no, rooms: { no: { title: True } }, species: {} }")
    expect([zone.name, zone.start.key, zone.start.title]).to eq %w[010 no True]
  end

  it "names a waypoint that cannot be reached" do
    text = example.sub(", down: cave", "").sub("room: ridge, dwell", "room: cave, dwell")
    line = text.lines.index { _1.include?("room: cave, dwell") } + 1
    expect { load_zone(text) }
      .to refuse("zone.yml:#{line}: patrols.circuit.waypoints.2: cave cannot be reached from camp")
  end

  it "names a file that is too large, empty or missing" do
    expect { load_zone(example + ("#" * (1 << 20))) }.to refuse("zone.yml: larger than the limit of 1 MiB")
    expect { load_zone("") }.to refuse("zone.yml: it is empty")
    expect { described_class.load("nowhere.yml") }.to refuse("nowhere.yml: no such file")
  end

  { "zone.yml:2: this line is indented with a tab" => "rooms:\n\tgate: {}\n",
    "zone.yml:1: this is a Markdown fence" => "```yaml\nrooms: {}\n```\n",
    "zone.yml:1: it is UTF-16 with no byte-order mark" => "rooms: {}\n".encode("UTF-16LE") }.each do |problem, text|
    it("says #{problem}") { expect { load_zone(text) }.to refuse(problem) }
  end

  { "CRLF" => ->(text) { text.gsub("\n", "\r\n") },
    "a byte-order mark" => ->(text) { "\uFEFF#{text}" },
    "UTF-16LE" => ->(text) { "\uFEFF#{text}".gsub("\n", "\r\n").encode("UTF-16LE") },
    "UTF-16BE" => ->(text) { "\uFEFF#{text}".encode("UTF-16BE") },
    "a Windows-1252 comment" => ->(text) { "# café\n#{text}".encode("Windows-1252") } }.each do |form, save|
    it "loads the same with #{form}" do
      expect(hunt_in(load_zone(save.call(example)))).to eq(hunt_in(described_class.load))
    end
  end
end
