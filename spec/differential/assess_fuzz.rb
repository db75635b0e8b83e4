# frozen_string_literal: true

# Compares the native scanners with Lich's regular expressions: assess_fuzz.rb SEED LINES
require_relative "parts"

seed, count = ARGV.map { |argument| Integer(argument) }
Subject.load("lich")
parser = Subject.parser
gemstone, dragonrealms = [Lich::Gemstone, Lich::DragonRealms].map { _1::CreatureInstance.new(1, nil, "kobold") }
gemstone.template
lich = { status: dragonrealms.method(:parse_assess_status), noun: dragonrealms.method(:derive_noun),
         valid: gemstone.method(:valid_target?) }
require "creature_core"
CreatureCore.disable # Lich's methods stay in place; the native ones are bound to the same objects below
Corrections.apply
pattern = dragonrealms.class.singleton_class.instance_method(:balance_pattern)
CreatureCore::Overrides.trust("DragonRealms::CreatureInstance.balance_pattern", pattern)
nouns_too = Subject.current_lich? ? [{ "1".b => " rat " }] : []
native = lich.to_h do |key, method|
  methods = key == :valid ? CreatureCore::Native::GemStoneMethods : CreatureCore::Native::DragonRealmsMethods
  [key, methods.instance_method(method.name).bind(method.receiver)]
end

random = Random.new(seed)
lines = CreatureCore::Verify::AssessLines.new(random)
names = ["animated rat", "Animated slush", "animatedx", "ghostly kraken tentacle", "rat"]
nouns = %w[arm claws palpus palpi tentacle armss rat]
ids = [["1".b, "-2".b], ["-5"], [], [7, nil]]
differences = 0
rows = 0

compare = lambda do |input, expected, actual|
  want, got = [expected, actual].map { |call| Describe.outcome(&call) }
  warn "#{Describe.call(input)}\n  Lich: #{want}\n  gem:  #{got}" if want != got && (differences += 1) <= 10
  want
end

count.times do |index|
  text = lines.row
  links = ids[index % ids.size]
  readers = [parser, CreatureCore].map { |reader| -> { reader.parse_assess_line(text, links, *nouns_too) } }
  answer = compare.call(text, *readers)
  rows += 1 if answer.start_with?("{")
  next unless (index % 4).zero?

  status = lines.status
  %i[status noun].each { |key| compare.call(status, -> { lich[key].call(status) }, -> { native[key].call(status) }) }
  gemstone.name, gemstone.noun = [names, nouns].map { |words| lines.roughen(words.sample(random:)) }
  compare.call([gemstone.name, gemstone.noun], lich[:valid], native[:valid])
end

puts "#{count} lines (#{rows} of them rows), #{differences} differences"
exit differences.zero? && rows.positive?
