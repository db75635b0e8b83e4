# frozen_string_literal: true

require "creature_core/practice"
require_relative "live_lich"

# Plays the captures and a synthetic hunt through a LiveLich, while a script notes the module's answers.
module ProbedHunt
  def native_units(lich) = lich.script("creature_core", "detail").grep(/: native, as Lich/).size

  # The captures without their logins, then a synthetic hunt, in six parts. Lich holds scripts' output
  # back while a stream is open, so each part ends with a prompt.
  def parts(game)
    captures = Dir["#{Processes::CAPTURES}/#{game}_*.xml"].flat_map { |path| File.binread(path).lines }
    session = CreatureCore::Practice::Session.new(game:)
    hunt = Array.new(150) { session.command(session.next_command) }.join.b.lines
    [captures.grep_v(/<(?:settingsInfo|app|playerID|mode|endSetup)/), hunt]
      .flat_map { |lines| lines.each_slice(lines.size.fdiv(3).ceil).map { _1.join + Wire.prompt } }
  end

  # What the probe script is told. The block runs between the parts.
  def answers(game, **options)
    LiveLich.run(game, **options) do |lich|
      lich.type(";probe", /ready/)
      parts(game).each_with_index do |part, index|
        lich.play(part)
        yield lich, index if block_given?
      end
      File.readlines("#{lich.home}/answers.txt")
    end
  end
end
