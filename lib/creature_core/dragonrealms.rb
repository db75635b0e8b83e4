# frozen_string_literal: true

# Defines DragonRealms's creature module alone, as a Lich without creature files of its own needs it.
require_relative "api"

CreatureCore.start([CreatureCore::Game::DRAGONREALMS], in_lich: CreatureCore::Takeover.lich_module_loaded?)
