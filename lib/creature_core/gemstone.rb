# frozen_string_literal: true

# Defines GemStone's creature module alone, as a Lich without creature files of its own needs it.
require_relative "api"

CreatureCore.start([CreatureCore::Game::GEMSTONE], in_lich: CreatureCore::Takeover.lich_module_loaded?)
