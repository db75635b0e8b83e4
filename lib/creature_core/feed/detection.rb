# frozen_string_literal: true

module CreatureCore
  class Feed
    # Tells which game a line is from.
    module Detection
      LOGIN = /<(?:settingsInfo [^<>]*instance|app [^<>]*game)=["'](DR|GS)/
      ROOM_LIST = %r{id=.room objs.>(.*?)(?:</comp|\z)}m

      # GemStone puts tags inside the room list, and DragonRealms' names have no link or double bold.
      GEMSTONE_LIST = /<crtrStatus|<b>/
      DRAGONREALMS_LIST = %r{<pushBold/>(?:<pushBold/>|[^<]+<popBold/>)}

      class << self
        def from_login(line)
          code = line[LOGIN, 1] if line.include?("<settingsInfo") || line.include?("<app ")
          Game.find(code.downcase) if code
        end

        def from_anything(line)
          list = line[ROOM_LIST, 1] || ""
          from_login(line) ||
            if GEMSTONE_LIST.match?(list) || line.match?(/maxhealth=|dDBTarget/) then Game::GEMSTONE
            elsif DRAGONREALMS_LIST.match?(list) || line.match?(/id=.assess/) then Game::DRAGONREALMS
            end
        end
      end
    end
  end
end
