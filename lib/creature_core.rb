# frozen_string_literal: true

require_relative "creature_core/api"

CreatureCore.start(CreatureCore::Game::ALL, in_lich: CreatureCore::Surroundings.in_lich?)
