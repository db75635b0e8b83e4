# frozen_string_literal: true

require_relative "../../support/wire"

# A synthetic stream of the shapes that real logs hold, in any order, with a few ids that keep coming back.
class RandomStream
  include Wire

  NAMES = ["kobold", "cave troll", "grey wolf", "pile of twigs", "rat &amp; a half"].freeze
  FLAGS = %i[hostile hostile disengaged dead prone stunned immobile calmed].freeze
  SHAPES = %i[room_list room_list room_list tags tags tags view view move pause pause pause row targets broken_list
              chatter].freeze

  def initialize(game, seed)
    @gemstone = game == :gs
    @random = Random.new(seed)
    @time = 1_800_000_000
    @here = []
  end

  def text(shapes) = login(@gemstone ? "GS4" : "DR") + Array.new(shapes) { send(pick(SHAPES)) }.join + pause

  private

  def pick(choices) = choices.sample(random: @random)

  def one_in?(odds) = @random.rand(odds).zero?

  def shuffle_the_room = @here = (1..8).to_a.sample(@random.rand(4), random: @random).map { [_1, pick(NAMES)] }

  def tag(id) = status(id, *FLAGS.sample(@random.rand(4), random: @random).uniq)

  def item(id, name, linked)
    return "#{tag(id) unless one_in?(5)}<b> #{bold("a #{link(id, name)}")}</b>" if @gemstone

    linked ? saga_item(id, name) : bold("a #{name}")
  end

  def items
    linked = one_in?(2)
    creatures = @here.map { |id, name| item(id, name, linked) + pick(["", "", " (dead)", " that appears dead"]) }
    creatures + pick([[], [], ["a rock"], ["a #{link(99, "steel bar")}"], [bold("a pet")], ["and some other stuff"]])
  end

  def room_list
    shuffle_the_room if one_in?(2)
    listed = list(*items)
    pick([listed, listed, %(<popStream id="combat" />#{listed}), listed.gsub("component", "compDef")]) +
      (one_in?(3) || @gemstone ? "" : tags)
  end

  def broken_list = "#{pick(["", "", "Ouch. "])}#{list(*items, "...wait 2 seconds.\n#{items.first}")}"

  def tags = @here.map { |id, _| tag(id) }.join + pick(["", "\n"])

  def view
    heading = "[Weir] (#{@random.rand(2)})"
    things = "You also see #{items.join(", ")}."
    pick([%(<style id="roomName" />#{heading}\n<style id=""/>Reeds.  #{things}\n#{tags}),
          "<room><name>#{heading}</name><exists>#{things}</exists>#{tags.chomp}</room>\n"])
  end

  def move = %(<nav rm='#{@random.rand(2)}'/><streamWindow id='main' subtitle=" - #{@gemstone ? "Weir" : "[Weir]"}"/>\n)

  def pause = prompt(@time += @random.rand(12))

  def row
    id = @random.rand(1..8)
    name = "A #{pick(NAMES)}"
    balance = pick(["off balance", "solidly balanced"])
    assess(id, pick([name, link(id, name)]), "(1: #{balance}) is behind you at melee range.")
  end

  def targets = %(<dropDownBox id='dDBTarget' content_value="#{@here.map { "##{_1.first}" }.join(",")}"/>\n)

  def chatter = pick(["A bird sings.\n", "<pushBold/>A shout\n", "<popBold/>\n", "#{bold("A rat")} lunges.\n"])
end
