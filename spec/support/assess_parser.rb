# frozen_string_literal: true

# What Lich's parser does with moves and assesses, for specs that have no Lich.
module AssessParser
  # One of the class that the gem takes for Lich's parser.
  def self.build(parser_class) = parser_class.allocate.extend(self).tap(&:log_in)

  def log_in
    @assess = []
    @arrival_pcs = []
  end

  def move
    @arrival_pcs = []
    $nav_seen = true # rubocop:disable Style/GlobalVars -- it is Lich's
  end

  def begin_assess
    @current_stream = "assess"
    @assess = []
  end

  def add_row(row)
    @assess << row
    yield if block_given?
    Lich::DragonRealms::Creature.feed_assess(row) unless row[:self]
  end

  def end_assess = @current_stream = ""

  def assess_all(rows)
    begin_assess
    rows.each { add_row(_1) }
    end_assess
  end
end
