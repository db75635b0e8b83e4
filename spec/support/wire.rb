# frozen_string_literal: true

# Synthetic lines in the server's format.
module Wire
  module_function

  def login(instance) = %(<settingsInfo client="1" instance='#{instance}'/>\n)

  def prompt(time = 100) = %(<prompt time="#{time}">&gt;</prompt>\n)

  def status(id, *flags, **values)
    attributes = [*values, *flags.map { |flag| [flag, 1] }].map { |name, value| %( #{name}="#{value}") }
    %(<crtrStatus exist="#{id}"#{attributes.join}/>)
  end

  def list(*items) = "<component id='room objs'>You also see #{items.join(", ")}.</component>\n"

  def link(id, name, noun = name.split.last) = %(<a exist="#{id}" noun="#{noun}">#{name}</a>)

  def bold(text) = "<pushBold/>#{text}<popBold/>"

  def gemstone_item(id, name, *flags, **values)
    "#{status(id, *flags, **values)}<b> #{bold("a #{link(id, name)}")}</b>"
  end

  def saga_item(...) = bold(bold("a #{link(...)}"))

  def assess(id, subject, rest = "(1: solidly balanced) is facing you at melee range.")
    %(<pushStream id="assess"/><d cmd='look ##{id}'>#{subject}</d> #{rest}  | <d cmd='face ##{id}'>F</d>\n<popStream/>)
  end
end
