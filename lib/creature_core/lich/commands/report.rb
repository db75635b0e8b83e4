# frozen_string_literal: true

require_relative "../takeover"
require_relative "../text"

module CreatureCore
  # What a bug report needs, as lines that name no person and no folder.
  module Report
    class << self
      # The block gives the findings, if there is a Lich. `without_code` has the games that it has no creature code for.
      def lines(lich, obstacle, without_code = [], &findings)
        [*heading(lich, obstacle),
         *without_code.map { |game| "#{game.name}: Lich has no creature code but the gem's" },
         *(methods_in(&findings) if findings)]
      end

      def on_running_lich
        without_code = Surroundings.standalone? ? Game.loaded : []
        lines(Game.constant("LICH_VERSION"), Takeover.obstacle, without_code) { Takeover.findings } + storage
      end

      private

      def heading(lich, obstacle)
        ["Gem: #{VERSION}", "Ruby: #{RUBY_DESCRIPTION}", "Lich: #{lich || "unknown"}", "Platform: #{RUBY_PLATFORM}",
         direct_access, *("The gem is off: #{Text.without_folders(obstacle)}" if obstacle)]
      end

      # The binary may be what crashes, so the variable keeps it out of a report too.
      def direct_access
        return "Direct access: off" if Surroundings.refusal

        Loader.native
        states = Array(Loader.direct_access).map { |used| used ? "on" : "off" }
        states = states.zip(%w[variables Hashes Arrays]).map { _1.join(" for ") } unless states.uniq.one?
        "Direct access: #{states.uniq.join(", ")}"
      rescue ExtensionError => e
        "Direct access: off, since #{Text.without_folders(e.message)}"
      end

      def methods_in
        findings = yield
        left = findings.select(&:reason)
        ["Methods that are not native: #{left.size} of #{findings.size}", *left.map { |finding| line_for(finding) }]
      rescue Error, SystemCallError => e
        ["Methods: #{Text.without_folders(e.message)}"]
      end

      # A script is often named after a character.
      def line_for(finding)
        reason = Text.without_folders(finding.reason.sub(/redefined by \K.*/m, "other code"))
        "  #{finding.ref.key} (#{finding.digest || "no digest"}): #{reason}#{"; partly native" if finding.rewrite}"
      end

      def storage
        registry = Takeover.units_taken[:registry]
        registry == Takeover::Installation::EXPOSED ? ["Lookups are slower: #{registry[:reason]}"] : []
      end
    end
  end
end
