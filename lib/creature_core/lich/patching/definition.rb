# frozen_string_literal: true

module CreatureCore
  # Knows a method under any name and in any module. Neither `==` nor `original_name` survives every kind of alias.
  module Definition
    class << self
      # A method in Ruby has its bytecode. The `hash` of any other goes by its body, and by whether it is an alias.
      def of(method) = RubyVM::InstructionSequence.of(method) || method.hash

      # Every value that `of` can give for a copy of `body`, which is in Ruby or else belongs to a module.
      def all_of(body) = RubyVM::InstructionSequence.of(body) ? [of(body)] : [of(body), of(alias_of(body))]

      def alias_of(body)
        holder = Module.new
        holder.define_method(:body, body)
        holder.instance_method(holder.alias_method(:other_name, :body))
      end
    end
  end
end
