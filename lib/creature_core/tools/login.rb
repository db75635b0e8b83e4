# frozen_string_literal: true

module CreatureCore
  # What a game's server sends first, for a synthetic character called Hunter.
  module Login
    NAMING_TAG = /<\s*\K(?=app|settingsInfo)/n

    class << self
      # A log's line, with its own login tags renamed so that Lich ignores them. Lich makes folders of their values.
      def ignored_in(line) = line.b.gsub(NAMING_TAG, "logged-")

      # `greeting` is a line of XML text.
      def xml(game, greeting)
        <<~XML
          <mode id="GAME"/>
          <playerID id='700001'/>
          #{settings(game)}
          #{greeting}
          <app char="Hunter" game="#{instance(game)}" title="Practice"/>
          <endSetup/>
        XML
      end

      # The tag that tells Lich which game it is.
      def settings(game) = %(<settingsInfo  client="1.0.1.28" major="1" crc='1' instance='#{instance(game)}'/>)

      def prompt(time) = %(<prompt time="#{time}">&gt;</prompt>\n)

      private

      def instance(game) = game.gemstone? ? "GS4" : "DR"
    end
  end
end
