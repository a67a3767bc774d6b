import pytest

from siftline.contract.errors import SetupError
from siftline.settings.load import load_settings


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "siftline.toml"


def test_a_flag_wins_over_a_variable_and_a_variable_over_the_file(file):
    file.write_text('[kafka]\nbootstrap = "file:1"\nprefix = "blue."')
    variables = {"SIFTLINE_BOOTSTRAP": "variable:1"}
    assert load_settings(environ={}).kafka.bootstrap == "file:1"
    assert load_settings(flags={"kafka.bootstrap": None}, environ=variables).kafka.bootstrap == "variable:1"
    kafka = load_settings(flags={"kafka.bootstrap": "flag:1"}, environ=variables).kafka
    assert (kafka.bootstrap, kafka.prefix) == ("flag:1", "blue.")


def test_client_settings_gather_from_the_file_and_from_variables(file):
    file.write_text('[kafka.client]\nsasl.username = "fleet"\n"enable.ssl.certificate.verification" = true')
    assert load_settings(environ={"SIFTLINE_KAFKA_CLIENT_SASL_PASSWORD": " 007"}).kafka.client == {
        "sasl.username": "fleet",
        "enable.ssl.certificate.verification": "true",
        "sasl.password": " 007",
    }


def test_variables_take_their_settings_types():
    settings = load_settings(
        environ={
            "SIFTLINE_ROUTING_OCR": "Off",
            "SIFTLINE_ROUTING_AUDIT_SHARE": "0.5",
            "SIFTLINE_MEDIA_ROOT": "/a, /b",
            "SIFTLINE_METRICS_PORT": "",
        }
    )
    assert (settings.routing.ocr, settings.routing.audit_share) == (False, 0.5)
    assert settings.media.roots == ("/a", "/b")
    assert settings.worker == load_settings(environ={}).worker


def test_paths_in_a_file_are_relative_to_that_file(tmp_path):
    file = tmp_path / "etc" / "fleet.toml"
    file.parent.mkdir()
    file.write_text('rules.dir = "rules"\nmedia.roots = "uploads"')
    settings = load_settings(environ={"SIFTLINE_CONFIG": str(file)})
    assert settings.rules.directory == file.parent / "rules"
    assert settings.media.roots == (str(file.parent / "uploads"),)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_read(file, encoding):
    file.write_bytes('[kafka]\r\nprefix = "blue."\r\n'.encode(encoding))
    assert load_settings(environ={}).kafka.prefix == "blue."


@pytest.mark.parametrize(
    ("content", "environ", "message"),
    [
        ('[kafka]\nbootstap = "a"', {}, "kafka.bootstap is not a setting. Did you mean kafka.bootstrap?"),
        ('bootstrap = "a"', {}, "Did you mean kafka.bootstrap?"),
        ("[routing]\naudit_share = 5", {}, "routing.audit_share is not valid: Expected `float` <= 1.0"),
        ("[kafka]\nprefix = blue", {}, "siftline.toml is not valid TOML: Invalid value (at line 2"),
        ("version = 2", {}, "is version 2; this release reads version 1"),
        ("", {"SIFTLINE_BOOTSRAP": "a"}, "Did you mean SIFTLINE_BOOTSTRAP?"),
        ("", {"SIFTLINE_METRICS_PORT": "many"}, "SIFTLINE_METRICS_PORT is not valid"),
        ("", {"SIFTLINE_KAFKA_CLIENT": "a=b"}, "SIFTLINE_KAFKA_CLIENT is not JSON"),
        ("", {"SIFTLINE_CONFIG": "absent.toml"}, "absent.toml: No such file"),
    ],
)
def test_a_mistake_gets_one_line_that_says_where_it_is(file, content, environ, message):
    file.write_text(content)
    with pytest.raises(SetupError) as raised:
        load_settings(environ=environ)
    assert message in str(raised.value)
    assert "\n" not in str(raised.value)
