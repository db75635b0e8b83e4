# frozen_string_literal: true

require_relative "../api"

module CreatureCore
  # A small seeded world that speaks the game's wire format. Everything that it writes is synthetic.
  #
  # Reading order: Zone (the file, and its readers), Mob, World (the round), Routine and Wildlife (what mobs do),
  # Session (the hunter's commands), Wire (the XML), and then its hosts, Hunt, Server and Trial.
  module Practice
    SECONDS_PER_ROUND = 5

    autoload :Trial, File.expand_path("practice/trial", __dir__)
  end
end

%w[zone world session hunt server].each { |name| require_relative "practice/#{name}" }
