# frozen_string_literal: true

require "did_you_mean"

module CreatureCore
  # Game text on its way to people and to other programs.
  module Text
    # A folder's name may have spaces. So a path goes on to the end of a known kind of file, or to where another starts.
    FILE_END = %r{\.(?:rbw?|lic|so|dll|bundle|xml|gz|log|txt)(?!\.?[\w\\/-])}i
    NEXT_PATH = %r{\s["'`(\[<]*[.~]*[\\/]}
    FOLDER = %r{(?:(?!#{FILE_END}|#{NEXT_PATH})[^:\\/])*[\\/]}
    FOLDERS = %r{(?:\b[A-Za-z]:|[^\s:\\/"'`(\[<=,]*)[\\/](?:#{FOLDER}+|(?=[^\s\\/]*#{FILE_END}))}
    private_constant :FILE_END, :NEXT_PATH, :FOLDER, :FOLDERS

    class << self
      # The game's bytes are Windows-1252, but a log may have been saved again as UTF-8.
      def utf8(text)
        return text unless text.is_a?(String)

        text.dup.force_encoding(Encoding::UTF_8).scrub { |bytes| bytes.encode("UTF-8", "Windows-1252", undef: :replace) }
      end

      # With nothing that a terminal would act on.
      def printable(value) = utf8(value.to_s).gsub(/[[:space:]&&[^ ]]/, " ").gsub(/[\p{Cc}\p{Cf}]/, "?")

      # With each path cut down to its file's name, since folders are often named after their owner.
      def without_folders(value) = printable(value).gsub(FOLDERS, "")

      def similar(word, known) = DidYouMean::SpellChecker.new(dictionary: known).correct(word)
    end
  end
end
