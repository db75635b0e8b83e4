# frozen_string_literal: true

require "ox"

require "#{Subject::LIB}/creature_core/tools/verify/stand_ins"

# Lich's parser and GameObj on one log, with a subscription open if the gem is loaded.
module Parsing
  OPTIONS = { convert_special: false, symbolize: false, skip: :skip_none }.freeze
  SILENT = CreatureCore::Verify::StandIns::Silent

  class << self
    def start(code, path)
      game = CreatureCore::Game.find(code)
      Object.const_set(:DATA_DIR, File.dirname(path)) # a login makes a folder there
      load_parser(game)
      @lines = File.foreach(path, mode: "rb").map { "#{_1.chomp}\r\n".b }
      parse("<settingsInfo instance='#{game.gemstone? ? "GS4" : "DR"}'/>")
      @events = CreatureCore.room(code).subscribe if CreatureCore.respond_to?(:room)
      nil
    end

    # A short log is played several times.
    def best_seconds = Array.new((500 / @lines.size).clamp(1, 10)) { Timing.seconds { @lines.each { parse(_1) } } }.min

    private

    def load_parser(game)
      CreatureCore::Verify::StandIns.fill_gaps_in_lich
      Lich.extend(SILENT)
      require "#{Subject.lich_dir}/lib/common/gameobj"
      [Lich::Common, CreatureCore::Game.constant(game.namespace)].each { Object.include(_1) }
      parser = Object.const_set(:XMLData, Lich::Common::XMLParser.new.extend(SILENT))
      %i[noded_pulse unnoded_pulse].each { |name| parser.define_singleton_method(name) { 0 } }
      parser.define_singleton_method(:sleep) { |_| abort "Lich's parser failed: #{$ERROR_INFO}" }
    end

    def parse(line)
      XMLData.sax_parse_errors.clear
      Ox.sax_parse(XMLData, line, OPTIONS)
    end
  end
end
