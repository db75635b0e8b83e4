# frozen_string_literal: true

require "creature_core/practice"
require "shellwords"

# Runs the fenced examples in the manual. In Ruby, `# => value` is checked. In a console, the lines
# after a command are its output, and `...` stands for any lines.
RSpec.describe "the manual", :slow do
  def run_example(code)
    checked = code.gsub(/^( *)(\S.*?) +# => (.*)$/) do
      indent, expression, value = Regexp.last_match.captures
      "#{indent}(#{expression}).then { |got| got == (#{value}) or abort \"#{value.delete('"')}, not \#{got.inspect}\" }"
    end
    in_folder("example.rb" => checked) do |folder|
      run_ruby(*("-rrspec/autorun" if code.include?("RSpec.")), "-C", folder, "example.rb")
    end
  end

  def run_shell(line, folder)
    command = [RbConfig.ruby, "-I", Subject::LIB, Processes::COMMAND].shelljoin
    script = %(creature_core() { #{command} "$@"; }\n#{line})
    Open3.capture2e(QuickRuby.environment, "sh", "-c", script, chdir: folder).first
  end

  def output_pattern(lines) = /\A#{lines.map { |line| line == "...\n" ? '(?:.*\n)*?' : Regexp.escape(line) }.join}\z/

  def leads_somewhere?(page, link)
    file, heading = link.split("#")
    path = file.empty? ? "#{Processes::ROOT}/#{page}" : File.join(Processes::ROOT, File.dirname(page), file)
    return File.exist?(path) unless heading && File.file?(path)

    titles = File.read(path, encoding: "UTF-8").scan(/^#+ (.*)/).flatten
    titles.any? { |title| title.downcase.delete("^a-z0-9 -").tr(" ", "-") == heading }
  end

  pages = Dir.glob(["*.md", "docs/*.md"], base: Processes::ROOT)
  pages.to_h { |page| [page, File.read("#{Processes::ROOT}/#{page}", encoding: "UTF-8")] }.each do |page, text|
    text.scan(/^```(\w+)\n(.*?)^```/m).each_with_index do |(language, code), index|
      name = "#{page}, example #{index + 1}"
      case language
      when "ruby"
        it("runs #{name}") { expect(run_example(code)).to have_attributes(status: 0, err: "") }
      when "yaml"
        it "loads #{name}" do
          in_folder("zone.yml" => code) { expect(command("practice", "#{_1}/zone.yml").out).to include("<crtrStatus") }
        end
      when "console"
        it "prints #{name}", *(:lich if code.include?("LICH_DIR")), unless: Gem.win_platform? do
          in_folder do |folder|
            code.lines.slice_before(/\A\$ /).each do |line, *output|
              expect(run_shell(line.delete_prefix("$ "), folder)).to match(output_pattern(output))
            end
          end
        end
      end
    end

    it "links #{page} only to files and headings that exist" do
      links = text.scan(/\]\((?!https?:)([^)]+)/).flatten
      expect(links.reject { |link| leads_somewhere?(page, link) }).to eq []
    end
  end

  it "names only rake tasks that exist" do
    named = pages.flat_map { |page| File.binread("#{Processes::ROOT}/#{page}").scan(/\brake ([a-z][\w:-]*\w)/) }.flatten
    listing = run_ruby("-C", Processes::ROOT, Gem.bin_path("rake", "rake"), "--tasks", "--all").out
    expect(named).to be_any
    expect(named - listing.scan(/^rake (\S+)/).flatten).to eq []
  end
end
