# frozen_string_literal: true

module CreatureCore
  module Standalone
    module Current
      # For DragonRealms' CreatureInstance.
      module DragonRealmsCreature
        ARTICLES = %w[a an the some].freeze

        # `noun` is the server's, which need not be the name's last word.
        def apply_room_name(name, noun = nil)
          return if @name_from_assess || name.nil?

          @name = name
          @noun = noun.to_s.strip.empty? ? derive_noun(name) : noun.strip
        end

        # Whether a Regexp fits the name, or some words are the noun, the whole name, or a phrase in it. One
        # word that is not the noun is too little: a leopard "with luminous blue eyes" is no "eyes".
        def matches?(wanted)
          return wanted.match?(@name) if wanted.is_a?(Regexp)

          words = wanted.to_s.downcase.split
          named = @name.to_s.downcase.split
          return false if words.empty?
          return true if words == @noun.to_s.downcase.split || words == named.drop_while { ARTICLES.include?(_1) }

          words.size > 1 && named.each_cons(words.size).include?(words)
        end
      end
    end
  end
end
