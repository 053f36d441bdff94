"""What is kept between visits. docs/formats.md describes the formats, which never break."""
