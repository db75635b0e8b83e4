# frozen_string_literal: true

module CreatureCore
  class Feed
    # Tells which game a line is from, and when.
    module Detection
      LOGIN = /<(?:settingsInfo [^<>]*instance|app [^<>]*game)=["'](DR|GS)/
      PROMPT_TIME = /<prompt time=["'](\d{1,11})["']/
      ASSESS = /id=.assess/
      ROOM_LIST = %r{id=.room objs.>(.*?)(?:</comp|\z)}m

      # GemStone puts tags inside the room list, and DragonRealms' names have no link or double bold.
      GEMSTONE_LIST = /<crtrStatus|<b>/
      DRAGONREALMS_LIST = %r{<pushBold/>(?:<pushBold/>|[^<]+<popBold/>)}

      class << self
        def time(line) = line[PROMPT_TIME, 1]&.to_i

        def login?(line) = line.include?("<settingsInfo") || line.include?("<app ")

        def from_login(line)
          code = line[LOGIN, 1] if login?(line)
          Game.find(code.downcase) if code
        end

        def from_creatures(line)
          list = line[ROOM_LIST, 1] || ""
          if GEMSTONE_LIST.match?(list) || line.match?(/maxhealth=|dDBTarget/) then Game::GEMSTONE
          elsif DRAGONREALMS_LIST.match?(list) then Game::DRAGONREALMS
          end
        end

        # An assess is the weakest sign, since the practice hunt sends one in either game.
        def from_assess(line)
          Game::DRAGONREALMS if ASSESS.match?(line)
        end

        def from_anything(line) = from_login(line) || from_creatures(line) || from_assess(line)
      end
    end
  end
end
