mod class;
mod files;
mod scales;
mod training;
