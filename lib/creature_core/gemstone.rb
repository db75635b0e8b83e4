# frozen_string_literal: true

# Provides the creature module of GemStone alone.
require_relative "game_entry"

CreatureCore::GameEntry.start(CreatureCore::Game::GEMSTONE)
