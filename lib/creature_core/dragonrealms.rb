# frozen_string_literal: true

# Provides the creature module of DragonRealms alone.
require_relative "game_entry"

CreatureCore::GameEntry.start(CreatureCore::Game::DRAGONREALMS)
